// What scripted agents hand in for each task of the docs' runs, whatever the request's words.
import { parse, stringify } from "yaml";
import { facts, post, review, visual } from "../../content/scripted-crew.ts";
import { filesOf, judge } from "../../game/studio/scripted-studio.ts";
import { interfaceOf, node } from "../../support/code.ts";
import { textIn, writeFiles } from "../../support/folder.ts";
import { goodSlug } from "../../support/pipelines.ts";
import { factsOf, planWith, soundWork, writePlan } from "../../support/planning.ts";

const writing = (files) => (context) => writeFiles(context.directory, files(context));
const output = (content) => writing((context) => ({ [context.pack.outputs[0]]: content(context) }));

/** The tiny game's design, whose first requirement stands for all of the brief. */
function design({ directory }) {
  const files = filesOf("design");
  const tiny = parse(files["design/design.yaml"]);
  for (const requirement of tiny.requirements) delete requirement.quote;
  tiny.requirements[0].quote = textIn(directory, "brief.md").match(/^[^#\n].*/gm);
  return { ...files, "design/design.yaml": stringify(tiny) };
}

function declaring({ prompt, answer }) {
  const [, quote] = prompt.match(/design its interface:\n\n(.*)/);
  const changes = [{ ...node.written.changes[0], quote }];
  const questions = answer ? [answer] : [];
  return { ...node.stub, ...interfaceOf({ ...node.written, facts: [], changes, questions }) };
}

const doubling = { does: writing(() => node.source("return n * 2;")) };

/** The planning tests' sources, moved to the folder that the docs name. */
export const inQuotes = (value) => JSON.parse(JSON.stringify(value).replaceAll("halls", "quotes"));

const collecting = (hall, seats) => ({
  does: output(() => JSON.stringify(inQuotes(factsOf(hall, seats)))),
});

const platformsIn = (directory) =>
  parse(textIn(directory, "work/rules.yaml")).platforms.map(({ key }) => key);

const posting = ({ prompt }) =>
  prompt.includes("Lead with the price") ? `It costs $39. ${post}` : post;

/** By the task's name, less its item. `does` works in a folder that holds the files of `reads`. */
const jobs = {
  design: { reads: ["brief.md"], does: writing(design) },
  critic: { reads: ["brief.md", "dist/build.json"], does: ({ directory }) => judge(directory) },

  interface: { does: writing(declaring) },
  tests: { does: writing(() => node.tests(node.doubles)) },
  implement: doubling,
  change: doubling,

  facts: { does: output(() => stringify(facts)) },
  keywords: { does: output(() => stringify({ required: ["Mossgate"], hashtags: ["#Travel"] })) },
  "copy:": { does: output(posting) },
  "visual:": { does: output(() => stringify(visual)) },
  compliance: {
    reads: ["work/rules.yaml"],
    does: output(({ directory }) => stringify(review(platformsIn(directory)))),
  },

  plan: { does: ({ directory }) => writePlan(directory, inQuotes(planWith())) },
  north: collecting("north", 120),
  south: collecting("south", 80),
  report: { does: soundWork.report },
  accept: { reads: ["plan/sample.json"], does: soundWork.accept },

  code: { does: writing(() => ({ "src/slug.js": goodSlug })) },
};

/** Any other task hands in its part of the tiny game, if it has one. */
export const jobFor = (task) => ({
  reads: [],
  ...(jobs[task.replace(/:.*/, ":")] ?? { does: writing(() => filesOf(task)) }),
});
