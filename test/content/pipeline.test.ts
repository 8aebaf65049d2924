import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { latch, read } from "../support/crew.ts";
import { writeFiles } from "../support/folder.ts";
import { facts, launch, post, review, source, visual } from "./scripted-crew.ts";

const onX = { inputs: { platforms: "x" } };
const compliance = () => review(["x"]);

it("writes posts and briefs at once, and sends a finding only to the owner of its draft", async () => {
  const [writing, drawing] = [latch(), latch()];
  const finding = { "work/copy/linkedin.txt": [{ problem: "It overstates.", fix: "Say less." }] };
  const { verdict, attempts, dir } = await launch({
    writer: async ({ pack, directory }) => {
      writing.open();
      await drawing.opened;
      if (pack.rework === undefined) return post;
      return `${read(directory, pack.outputs[0])} ${pack.rework.failures[0].hint}`;
    },
    "art-director": async () => {
      drawing.open();
      await writing.opened;
      return visual;
    },
    compliance: ({ pack }) => review(["x", "linkedin", "instagram"], pack.rework ? {} : finding),
  });
  expect(verdict).toBe("PASS");
  const redone = Object.keys(attempts).filter((task) => attempts[task] > 1 && task !== "cleared");
  expect(redone).toEqual(["copy:linkedin", "compliance"]);
  expect(read(dir, "pack/linkedin/post.txt")).toBe(`${post} Say less.`);
  expect(read(dir, "pack/x/post.txt")).toBe(post);
  expect(read(dir, "pack/x/image.md")).toMatch(/1600 × 900[\s\S]*It packs small[\s\S]*\\\*folded/);
  expect(read(dir, "pack/README.md")).toMatch(/\| X \|.*\| 60 of 280 [\s\S]*6 cm” \(line 4\)/);
  expect(read(dir, "pack/claims.md")).toContain("“in 4 minutes” (line 3)");
});

it("drops the drafts and the folder of a platform that the user takes out", async () => {
  const options = { inputs: { platforms: "x, linkedin" } };
  const { dir } = await launch({ compliance: () => review(["x", "linkedin"]) }, options);
  const rules = parse(read(dir, "work/rules.yaml"));
  writeFiles(dir, { "work/rules.yaml": stringify({ ...rules, platforms: [rules.platforms[0]] }) });
  const noting = () => ({ ...review(["x"]), notes: ["Check the price."] });
  const { verdict, attempts } = await launch({ compliance: noting }, { ...options, dir });
  expect([verdict, attempts["copy:x"]]).toEqual(["PASS", 1]);
  expect(["work/copy", "work/visuals", "pack"].map((it) => readdirSync(join(dir, it)))).toEqual([
    ["x.txt"],
    ["x.yaml"],
    ["README.md", "claims.md", "x"],
  ]);
  expect(read(dir, "pack/README.md")).toMatch(/notes\n\n- Check the price/);
});

it("refuses a post with no keywords to hold, and takes the writer's dispute upstream", async () => {
  const { verdict, attempts } = await launch(
    {
      keywords: ({ pack }) => ({ required: pack.rework ? ["Mossgate"] : [] }),
      writer: ({ pack }) => {
        const path = pack.rework?.failures[0]?.hint.match(/dispute (\S+),/)?.[1];
        return pack.attempt === 2 ? { type: "TASK_FAILED", reason: "None", blame: { path } } : post;
      },
      compliance,
    },
    onX,
  );
  expect([verdict, attempts]).toMatchObject(["PASS", { keywords: 2, "copy:x": 3, "visual:x": 1 }]);
});

it("stops at a doubt before any post is written, and goes on once the source is corrected", async () => {
  const doubts = [{ quotes: ["in 4 minutes", "takes 9 minutes"], question: "4 or 9 minutes?" }];
  const analyst = ({ directory }) =>
    read(directory, "source.md").includes("9 minutes") ? { ...facts, doubts } : facts;
  const options = { ...onX, request: `${source}It takes 9 minutes.` };
  const { verdict, escalations, dir } = await launch({ analyst }, options);
  expect([verdict, readdirSync(join(dir, "work")).includes("copy")]).toEqual(["ESCALATE", false]);
  expect(escalations).toMatchObject([
    { task: "facts", failures: [{ reason: "4 or 9 minutes?", location: "source.md:3" }] },
  ]);
  writeFiles(dir, { "source.md": source });
  expect((await launch({ analyst, compliance }, { ...options, dir })).verdict).toBe("PASS");
});

it.each([
  [
    "an analyst who invents a third point",
    "facts",
    {
      analyst: () => ({
        ...facts,
        points: facts.points.with(2, { id: "P3", claim: "Quiet", quotes: ["It is whisper quiet"] }),
      }),
    },
  ],
  [
    "a doubt that only the reviewer has",
    "compliance",
    {
      compliance: () => ({
        ...review(["x"]),
        doubts: [{ quotes: ["4 minutes"], question: "Can it?" }],
      }),
    },
  ],
])("delivers nothing after %s", async (_name, task, scripts) => {
  const { verdict, escalations, dir } = await launch(scripts, onX);
  expect([verdict, escalations, read(dir, "pack/README.md")]).toMatchObject([
    "ESCALATE",
    [{ task }],
    undefined,
  ]);
});

it("makes a Chinese pack for Chinese platforms, with the user's own lists", async () => {
  const quotes = ["四分钟烧开一壶水", "折叠后只有6厘米", "倒水时壶盖锁定"];
  const points = quotes.map((quote, index) => ({ id: `P${index}`, claim: quote, quotes: [quote] }));
  const claims = [{ says: "4分钟", quotes: [quotes[0]] }];
  const { verdict, dir } = await launch(
    {
      analyst: () => ({ ...facts, product: "苔门", points }),
      keywords: () => ({ required: [] }),
      writer: () => "苔门旅行水壶\r\n4分钟喝上热茶 #旅行#\r\n",
      "art-director": () => ({ ...visual, alt_text: "折叠的水壶" }),
      compliance: () => ({
        pieces: review(["weibo", "xiaohongshu"]).pieces.map((piece) => ({
          ...piece,
          claims: piece.claims && claims,
        })),
      }),
    },
    {
      request: `# 苔门 Mossgate\n${quotes.join("。")}`,
      inputs: { keywords: "苔门，水壶", forbidden: "智能" },
    },
  );
  expect(verdict).toBe("PASS");
  expect(read(dir, "pack/xiaohongshu/title.txt")).toBe("苔门旅行水壶");
  expect(read(dir, "pack/weibo/post.txt")).toBe("苔门旅行水壶\n4分钟喝上热茶 #旅行#");
  expect(parse(read(dir, "work/rules.yaml")).forbidden).toEqual(
    expect.arrayContaining(["智能", "最佳"]),
  );
});

it.each([
  [{ platforms: "x, linkedn" }, 'There is no platform "linkedn". Did you mean "linkedin"?'],
  [{ keywords: "miracle kettle" }, 'The keywords hold "miracle", which is forbidden.'],
])("refuses the inputs %j before anything runs", async (inputs, message) => {
  await expect(launch({}, { inputs })).rejects.toThrow(message);
});
