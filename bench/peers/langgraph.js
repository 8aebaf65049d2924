// The same graphs in LangGraph.js, with its SQLite checkpointer.
import { join } from "node:path";
import { Annotation, END, Send, START, StateGraph } from "@langchain/langgraph";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";

const State = Annotation.Root({
  count: Annotation({ reducer: (sum, more) => sum + more, default: () => 0 }),
});

async function invoke(graph, size, folder) {
  const checkpointer = SqliteSaver.fromConnString(join(folder, "checkpoints.db"));
  const options = { configurable: { thread_id: "bench" }, recursionLimit: size + 10 };
  const { count } = await graph.compile({ checkpointer }).invoke({}, options);
  checkpointer.db.close();
  return count;
}

export function chain(size, folder) {
  const graph = new StateGraph(State);
  for (let index = 0; index < size; index += 1) {
    graph.addNode(`t${index}`, () => ({ count: 1 }));
    graph.addEdge(index === 0 ? START : `t${index - 1}`, `t${index}`);
  }
  return invoke(graph.addEdge(`t${size - 1}`, END), size, folder);
}

export function fanOut(size, folder) {
  const graph = new StateGraph(State)
    .addNode("work", () => ({ count: 1 }))
    .addConditionalEdges(START, () => Array.from({ length: size }, () => new Send("work", {})))
    .addEdge("work", END);
  return invoke(graph, size, folder);
}
