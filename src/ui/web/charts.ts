/** The report's two drawings: when each task worked, and what needs what. */
import { Graph, layout } from "@dagrejs/dagre";
import type { TaskSummary } from "../../protocol/run-summary.ts";
import type { History } from "../history.ts";
import { clockText } from "../lines/run-lines.ts";
import { type Content, html } from "./html.ts";
import { badge, type Tone, taskStanding } from "./parts.ts";

const mostNodes = 150;

export const timeline = ({ of, duration }: History, tasks: ReadonlyArray<TaskSummary>): Content => {
  const share = (time: number): string => `${((100 * time) / (duration || 1)).toFixed(2)}%`;
  const rows = tasks.map(({ id }) => {
    const bars = of(id).spans.map(
      ({ what, from, to, tone }) => html`<rect class="${tone}" x="${share(from)}" y="2" rx="2"
        width="${share(Math.max(to - from, duration / 1000))}" height="12"
        ><title>${what}, ${clockText(from)} to ${clockText(to)}</title></rect>`,
    );
    return html`<span>${id}</span><svg role="img" aria-label="When ${id} worked">
      <line x2="100%" y1="8" y2="8"/>${bars}</svg>`;
  });
  const ticks = ["start", "middle", "middle", "middle", "end"].map((anchor, index) => {
    const time = (duration * index) / 4;
    const label = duration < 20_000 ? `${(time / 1000).toFixed(1)} s` : clockText(time);
    return html`<text x="${index * 25}%" y="12" text-anchor="${anchor}">${label}</text>`;
  });
  return html`<div class="card timeline"><span></span><svg>${ticks}</svg>${rows}</div>
    <p>${badge("work", "attempt")} ${badge("good", "gate passed")} ${badge("bad", "gate rejected")}
    ${badge("warn", "escalated")} ${badge("person", "override")}</p>`;
};

interface Node {
  readonly needs: Set<string>;
  readonly standings: Array<[Tone, string]>;
}

/** The tasks of a list are one node. */
const nodesOf = ({ state }: History, tasks: ReadonlyArray<TaskSummary>): Map<string, Node> => {
  const nameOf = (id: string): string => state.tasks.get(id)?.planned.group ?? id;
  const nodes = new Map<string, Node>();
  for (const task of tasks) {
    const name = nameOf(task.id);
    const node = nodes.get(name) ?? { needs: new Set(), standings: [] };
    nodes.set(name, node);
    node.standings.push(taskStanding(task));
    for (const need of state.tasks.get(task.id)?.planned.needs ?? []) node.needs.add(nameOf(need));
    node.needs.delete(name);
  }
  return nodes;
};

/** Without those that it needs anyway, through another. */
const nearestNeeds = (nodes: Map<string, Node>, { needs }: Node): Array<string> => {
  const needsOf = (name: string): Array<string> => [...(nodes.get(name)?.needs ?? [])];
  const further = new Set([...needs].flatMap(needsOf));
  for (const name of further) for (const need of needsOf(name)) further.add(need);
  return [...needs].filter((name) => !further.has(name));
};

const worstFirst: ReadonlyArray<Tone> = ["bad", "warn", "person", "plain", "good"];

export const graph = (history: History, tasks: ReadonlyArray<TaskSummary>): Content => {
  const nodes = nodesOf(history, tasks);
  if (nodes.size === 0 || nodes.size > mostNodes)
    return html`<p class="soft">A graph of ${nodes.size} tasks is not drawn.</p>`;
  const drawing = new Graph().setGraph({ ranksep: 22, nodesep: 28, marginx: 4, marginy: 4 });
  for (const [name, { standings }] of nodes) {
    const label = standings.length > 1 ? `${name} ×${standings.length - 1}` : name;
    drawing.setNode(name, { label, width: label.length * 8 + 28, height: 28 });
  }
  for (const [name, node] of nodes)
    for (const need of nearestNeeds(nodes, node)) drawing.setEdge(need, name, {});
  layout(drawing);
  const arrows = drawing.edges().map((edge: { v: string; w: string }) => {
    const points: Array<{ x: number; y: number }> = drawing.edge(edge).points;
    const line = points.map(({ x, y }) => `${x} ${y}`).join("L");
    return html`<path d="M${line}" marker-end="url(#tip)"/>`;
  });
  const boxes = [...nodes].map(([name, { standings }]) => {
    const { x, y, width, height, label } = drawing.node(name);
    const [tone, standing] =
      standings.toSorted(([a], [b]) => worstFirst.indexOf(a) - worstFirst.indexOf(b))[0] ?? [];
    return html`<g class="${tone}"><title>${standing}</title><rect x="${x - width / 2}"
      y="${y - height / 2}" width="${width}" height="${height}" rx="7"/>
      <text x="${x}" y="${y}">${label}</text></g>`;
  });
  const { width, height } = drawing.graph();
  return html`<div class="card"><svg class="graph" width="${width}" height="${height}">
    <marker id="tip" refX="6" refY="3" markerWidth="6" markerHeight="6" orient="auto">
    <path d="M0 0L6 3L0 6z"/></marker>${arrows}${boxes}</svg></div>`;
};
