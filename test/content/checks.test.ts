import { readFileSync } from "node:fs";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { contentPlugin } from "../../src/content/plugin.ts";
import { RulesParams, writeRules } from "../../src/content/rules.ts";
import { builtInFile } from "../../src/pipeline/built-in.ts";
import { run } from "../support/effect.ts";
import { folder } from "../support/folder.ts";
import { facts, post, review, source, visual } from "./scripted-crew.ts";

const builtIn = parse(readFileSync(builtInFile("content"), "utf8")).tasks.rules.with;

/** What one check says of good work with some files replaced. */
async function reasons(type, params, changed, inputs = {}) {
  const files = {
    "source.md": source,
    "work/facts.yaml": facts,
    "work/keywords.yaml": { required: ["Mossgate"] },
    "work/copy/x.txt": post,
    "work/visuals/x.yaml": visual,
    ...changed,
  };
  const texts = Object.entries(files).map(([path, it]) => [
    path,
    path.endsWith("yaml") ? stringify(it) : it,
  ]);
  const root = folder(Object.fromEntries(texts));
  const given = {
    ...builtIn,
    chosen: params.platform ?? "x",
    keywords: "",
    forbidden: "",
    allow: "",
    ...inputs,
  };
  Either.getOrThrow(writeRules(root, Schema.decodeSync(RulesParams)(given)));
  const check = contentPlugin.checks.find((each) => each.type === `content_${type}`);
  const { failures } = await run(check.run(params, { root }));
  return failures.map(({ reason }) => reason).join("\n");
}

const ofPost = (text, { platform = "x", files = {}, ...inputs } = {}) =>
  reasons("post", { platform }, { [`work/copy/${platform}.txt`]: text, ...files }, inputs);

it.each([
  [`\uFEFFMossgate ${"a".repeat(271)}\r\n`],
  ["Two reasons for Mossgate:\n1. Four minutes to tea\n2️⃣ A secure lid, $39.00"],
  ["Mossgate is not guaranteed to wake you. See mossgate.example.com/kettle."],
  ["Mossgate, a miracle of folding", { allow: "miracle of folding" }],
])("passes the post %j", async (text, options = {}) => {
  expect(await ofPost(text, options)).toBe("");
});

const inDoubt = {
  "work/facts.yaml": { ...facts, doubts: [{ quotes: ["costs $39"], question: "?" }] },
};

it.each([
  [`Mossgate ${"a".repeat(270)}😀`, "1 too long: 281 of 280"],
  ["A travel kettle", 'lacks the keyword "Mossgate"'],
  ["Mossgate", 'lacks the keyword "travel kettle"', { keywords: "travel kettle" }],
  ["Mossgate boils in 3 minutes", '"3 minutes" is not in source.md'],
  ["Mossgate for $39", '"39" is not in source.md', { files: inDoubt }],
  ["Mossgate: mossgate.example.com/sale", "address mossgate.example.com/sale"],
  ["Mossgate by @mossgate", "address @mossgate"],
  ["Mossgate, GU АRANTEED", '"guaranteed" is a forbidden claim'],
  ["Mossgate is S.M.A.R.T", '"smart" is a forbidden claim', { forbidden: "cheap, smart" }],
  ["Mossgate cures in a day", '"cures" is a forbidden claim', { forbidden: "cures" }],
  ["**Mossgate**", "Markdown"],
  ["Mossgate [link]", "placeholder"],
  ["Mossgate #a #b #c", "3 hashtags, and may have 2"],
  ["Mossgate #tea", "a # at each end", { platform: "weibo" }],
  [`Mossgate ${"a".repeat(32)}\nTea`, "title is 1 too long", { platform: "xiaohongshu" }],
  ["Mossgate", "post is empty", { platform: "xiaohongshu" }],
  ["Mossgate 旅行水壶", "mostly in Chinese script"],
])("rejects the post %j", async (text, reason, options = {}) => {
  expect(await ofPost(text, options)).toContain(reason);
});

it.each([
  [undefined, "2 of at least 3"],
  [{ claim: "Quiet", quotes: ["It is whisper quiet"] }, "does not say"],
  [{ claim: "Cheap", quotes: ["The lid locks while you pour. It costs $3"] }, "does not say"],
  [{ claim: "It locks in 6 ways", quotes: ["The lid locks while you pour"] }, "none of its quotes"],
  [{ claim: "Small", quotes: ["folds down to 6 cm"] }, "already quote"],
  [{ claim: "A lid", quotes: ["lid"] }, "too little"],
  [{ claim: "A risk-free lid", quotes: ["The lid locks while you pour"] }, "forbidden"],
])("rejects the third selling point %j", async (third, reason) => {
  const points = [...facts.points.slice(0, 2), ...(third ? [{ id: "P3", ...third }] : [])];
  expect(
    await reasons("points", { least: 3 }, { "work/facts.yaml": { ...facts, points } }),
  ).toContain(reason);
});

const claiming = (says, quote) => ({
  "work/review.yaml": {
    pieces: review(["x"]).pieces.with(0, {
      file: "work/copy/x.txt",
      claims: says && [{ says, quotes: [quote] }],
    }),
  },
});

it.each([
  [
    "facts",
    "does not say",
    { "work/facts.yaml": { ...facts, doubts: [{ quotes: ["flies"], question: "?" }] } },
  ],
  ["facts", '"audit" is missing', { "work/facts.yaml": { ...facts, audit: undefined } }],
  ["keywords", 'never says "waterproof"', { "work/keywords.yaml": { required: ["waterproof"] } }],
  ["keywords", "forbidden", { "work/keywords.yaml": { hashtags: ["#MiracleKettle"] } }],
  ["visual", 'no selling point "P9"', { "work/visuals/x.yaml": { ...visual, point: "P9" } }],
  ["visual", 'figure "2"', { "work/visuals/x.yaml": { ...visual, text_on_image: "Just 2 cm" } }],
  [
    "visual",
    "forbidden",
    { "work/visuals/x.yaml": { ...visual, concept: "An FDA-approved seal" } },
  ],
  ["review", "leaves out work/copy/x.txt", { "work/review.yaml": { pieces: [] } }],
  ["review", "neither a claim", claiming()],
  ["review", "x.txt does not say", claiming("folds", "folds down")],
  ["review", "source.md does not say", claiming("boils", "boils at once")],
  ["review", "none of its quotes", claiming("in 4 minutes", "It boils 500 ml")],
])("%s fails with: %s", async (type, reason, files) => {
  expect(await reasons(type, { platform: "x" }, files)).toContain(reason);
});
