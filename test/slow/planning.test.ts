// A planned run through the command line. This test scripts the outside agent.
import { join } from "node:path";
import { expect, it } from "vitest";
import { gatecrew, start } from "../support/cli.ts";
import { read } from "../support/crew.ts";
import { folder } from "../support/folder.ts";
import { call, modelServer, submit, write } from "../support/model-server.ts";
import { brief, planWith, soundWork, sources, writePlan } from "../support/planning.ts";

/** It drops the task `report`, which never got as far as its gate. */
const secondPlan = planWith((plan) => {
  plan.tasks.summary = plan.tasks.report;
  delete plan.tasks.report;
});

it("survives kills while planning, working and planning again, and replays as one run", {
  timeout: 600_000,
}, async () => {
  const [cwd, record] = [folder(sources), join(folder(), "recording")];
  const command = ["run", "plan", "Compare", "--agent", "external", "--record", record, "--json"];
  let run = start(command, { cwd });
  const work = (...words) => gatecrew(["work", ...words, "--json"], { cwd });
  const take = async (task) => (await work("next", "--task", task, "--wait", "120")).json();
  const submit = async ({ token }, ...more) =>
    expect((await work("submit", "--token", token, ...more)).json().verdict).toBe("PASS");
  const finish = async (task, script) => {
    const taken = await take(task);
    script(taken);
    await submit(taken);
  };
  const killAfter = async (task, script) => {
    script(await take(task));
    run.child.kill("SIGKILL");
    await run.ended;
    run = start(["resume", "--json"], { cwd });
    await submit(await take(task));
  };

  await killAfter("plan", soundWork.plan);
  await killAfter("north", soundWork.north);
  const south = await take("south");
  const asking = work("ask", "Which floor?", "--token", south.token);
  await submit(await take("south?1"), "--value", '"The ground floor"');
  expect((await asking).stdout).toContain("The ground floor");
  soundWork.south(south);
  await submit(south);
  await work("escalate", "Too vague", "--token", (await take("report")).token);
  await killAfter("plan", ({ directory }) => writePlan(directory, secondPlan));
  await finish("summary", soundWork.report);
  await finish("accept", soundWork.accept);
  const summary = (await run.ended).json();
  expect(summary.verdict).toBe("PASS");
  expect(summary.tasks.find(({ id }) => id === "all").attempts).toBe(1);

  const again = folder();
  const replay = await gatecrew(["run", "plan", "--agent", `replay:${record}`], { cwd: again });
  expect(replay.all).toMatch(/answered by the lead: The ground floor.*is planned again/s);
  expect([replay.code, read(again, "plan/sample.json")]).toEqual([
    0,
    read(cwd, "plan/sample.json"),
  ]);
});

it("spends one budget on planning and on the planned work", async () => {
  const usage = { output: 300_000 };
  const plan = planWith((it) => (it.tasks = { north: it.tasks.north }));
  const planning = [
    write("plan/brief.yaml", JSON.stringify(brief)),
    write("plan/pipeline.yaml", JSON.stringify(plan)),
    submit(),
  ];
  const server = await modelServer(({ task }) => ({
    calls: task === "plan" ? planning : [call("list_files")],
    usage,
  }));
  const agent = ["--agent", "openai:gpt-5", "--base-url", server.url, "--budget", "5"];
  const result = await gatecrew(["run", "plan", "Compare", ...agent, "--json"], {
    cwd: folder(sources),
    env: server.env,
  });
  expect([result.code, server.requests.length]).toEqual([3, 2]);
  expect(result.json().roles.map(({ role }) => role)).toEqual(["lead", "collector"]);
});
