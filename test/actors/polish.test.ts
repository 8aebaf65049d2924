import { expect, it } from "vitest";
import { briefing } from "../../src/backends/tools/briefing.ts";
import { crew, holds, writing } from "../support/crew.ts";
import { folder } from "../support/folder.ts";

const nicety = holds("art/logo.txt", "shiny", { priority: "P2", blame: { task: "logo" } });

const poster = ({ checks = [], polish = { task: "text" } } = {}) => ({
  agents: { writer: { owns: ["text/**"] }, artist: { owns: ["art/**"] } },
  tasks: {
    text: { agent: "writer", goal: "Write", outputs: ["text/a.txt"] },
    logo: { agent: "artist", goal: "Draw", outputs: ["art/logo.txt"] },
    proof: { gate: "proof", needs: ["text", "logo"] },
    final: { gate: "final", needs: ["proof"], polish },
  },
  gates: {
    proof: { checks: [holds("text/a.txt", "tea", { blame: { task: "text" } })] },
    final: { checks: [holds("art/logo.txt", "logo", { blame: { task: "logo" } }), ...checks] },
  },
});
const agents = {
  writer: writing(() => ({ "text/a.txt": "tea" })),
  artist: writing(({ pack }) => ({ "art/logo.txt": pack.rework ? "shiny logo" : "logo" })),
};
const withRounds = (rounds) => folder({ "gatecrew.yaml": `rounds: { test: ${rounds} }` });
const checked = ({ events }, id) =>
  events.filter(({ type, task }) => type === "check_finished" && task === id).length;

it("sends a warning to its owner, and checks the new work, with no rejection", async () => {
  const result = await crew(folder(), poster({ checks: [nicety] }), agents);
  expect([result.verdict, result.started.sort()]).toEqual(["PASS", ["logo", "logo", "text"]]);
  expect(checked(result, "proof")).toBe(2);
  expect(result.events.filter(({ type }) => /reject|repair/.test(type))).toEqual([]);
  expect(result.task("final")).toMatchObject({ polishRounds: 1, acceptedBy: "gate" });
});

it("checks nothing upstream again when the round changes nothing", async () => {
  const [once, polished] = [
    await crew(withRounds("{ least: 0 }"), poster(), agents),
    await crew(folder(), poster(), agents),
  ];
  expect([once, polished].map(({ task }) => task("text").attempts)).toEqual([1, 2]);
  for (const id of ["text", "proof"]) expect(checked(polished, id)).toBe(checked(once, id));
});

it("owes no round after a checkpoint's repair", async () => {
  const writer = writing(({ pack }) => ({ "text/a.txt": pack.rework ? "tea" : "coffee" }));
  const result = await crew(folder(), poster(), { ...agents, writer });
  expect([result.verdict, result.task("final").polishRounds]).toEqual(["PASS", undefined]);
});

it("tells a reviewer whether a round follows, and an owner that nothing was rejected", async () => {
  const pipeline = poster({ checks: [nicety] });
  pipeline.agents.reviewer = {};
  pipeline.tasks.review = { agent: "reviewer", goal: "Review", needs: ["logo"] };
  pipeline.tasks.final.needs.push("review");
  const [goals, titles] = [[], []];
  const reviewer = ({ pack }) => void goals.push(pack.goal);
  const artist = (context) => {
    titles.push(briefing(context.pack).split("\n")[0]);
    return agents.artist(context);
  };
  await crew(folder(), pipeline, { ...agents, artist, reviewer });
  expect(goals).toEqual([
    expect.stringMatching(/^Review.*a planned polish round follows/s),
    expect.stringMatching(/^Review.*No polish round follows/s),
  ]);
  expect(titles).toEqual([
    "# Task logo, attempt 1",
    expect.stringMatching(/attempt 2 .*nothing was rejected/),
  ]);
});

it("owes none once the run has passed", async () => {
  const dir = folder();
  await crew(dir, poster({ polish: { task: "text", rounds: 0 } }), agents);
  const again = await crew(dir, poster({ checks: [nicety] }), agents);
  expect([again.verdict, again.started]).toEqual(["PASS", []]);
});

it("counts the round among the most that there may be", async () => {
  const artist = writing(({ pack }) => ({ "art/logo.txt": pack.rework ? "blot" : "logo" }));
  const pipeline = poster({ checks: [nicety] });
  const result = await crew(withRounds("{ most: 2 }"), pipeline, { ...agents, artist });
  expect([result.task("final").cause, result.task("logo").attempts]).toEqual(["repairs", 3]);
});

it.each([
  ["{ most: 0 }", undefined],
  ["{ least: 4 }", 4],
])("takes the user's rounds: %s", async (rounds, count) => {
  const result = await crew(withRounds(rounds), poster(), agents);
  expect([result.verdict, result.task("final").polishRounds]).toEqual(["PASS", count]);
});

it("refuses rounds that contradict each other, and a task that cannot polish", async () => {
  await expect(crew(withRounds("{ least: 2, most: 1 }"), poster(), agents)).rejects.toThrow(
    /gatecrew.yaml.*`least` must not be over `most`/s,
  );
  await expect(crew(folder(), poster({ polish: { task: "proof" } }), agents)).rejects.toThrow(
    /Name an agent's task/,
  );
});
