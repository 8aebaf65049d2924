// A Gatecrew gate as a node of a LangGraph.js graph: write, check, and go back with the failures.
import { mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Annotation, END, START, StateGraph } from "@langchain/langgraph";
import { check, reportText } from "gatecrew";

const gateFile = fileURLToPath(new URL("gate.yaml", import.meta.url));
const mostAttempts = 3;

const State = Annotation.Root({
  dir: Annotation(),
  attempts: Annotation(),
  verdict: Annotation(),
  feedback: Annotation(),
});

// A scripted writer, so that this runs with no key. Yours would give `feedback` to a model.
async function write({ dir, attempts, feedback }) {
  const body = feedback ? 'text.toLowerCase().replaceAll(" ", "-")' : "text.toLowerCase()";
  await writeFile(join(dir, "slug.mjs"), `export const slug = (text) => ${body};\n`);
  return { attempts: attempts + 1 };
}

async function gate({ dir }) {
  const report = await check(gateFile, { dir });
  const feedback = reportText(report);
  console.log(`${feedback}\n`);
  return { verdict: report.verdict, feedback };
}

// Only a rejection is the writer's to mend. ERROR is a broken gate, and ESCALATE is for a person.
const onward = ({ verdict, attempts }) =>
  verdict === "REJECT" && attempts < mostAttempts ? "write" : END;

const graph = new StateGraph(State)
  .addNode("write", write)
  .addNode("gate", gate)
  .addEdge(START, "write")
  .addEdge("write", "gate")
  .addConditionalEdges("gate", onward)
  .compile();

const dir = await mkdtemp(join(tmpdir(), "slug-"));
const { verdict, attempts } = await graph.invoke({ dir, attempts: 0 });
console.log(`${verdict} after ${attempts} attempts, in ${dir}`);
process.exitCode = verdict === "PASS" ? 0 : 1;
