/** The report: one run in full, and the trends of all, in a file that needs no other. */

import { counted } from "../../protocol/counted.ts";
import { type Requirement, standingOf } from "../../protocol/requirement.ts";
import { type RunSummary, summarise, type TaskSummary } from "../../protocol/run-summary.ts";
import type { History } from "../history.ts";
import { checkLine } from "../lines/gate-lines.ts";
import { clockText } from "../lines/run-lines.ts";
import { costText, overridesIn, totalCostText } from "../standing.ts";
import { graph, timeline } from "./charts.ts";
import {
  evidenceFiles,
  gallery,
  isMedia,
  isVideo,
  placeOf,
  type Source,
  typeOf,
} from "./evidence.ts";
import { type Content, html, page } from "./html.ts";
import {
  attemptStory,
  badge,
  failureCard,
  prose,
  table,
  taskStanding,
  verdictTones,
} from "./parts.ts";
import { type CheckTrend, flipsOf, type Trends } from "./trends.ts";

export interface Report {
  readonly workspace: string;
  readonly history: History;
  readonly requirements: ReadonlyArray<Requirement>;
  readonly trends: Trends;
  /** What the reader must know before trusting the rest. */
  readonly cautions: ReadonlyArray<string>;
}

const mostEmbeddedBytes = 30_000_000;
const mostTasks = 300;
const mostRows = 10;

const embedding = (workspace: string): Source => {
  const files = evidenceFiles(workspace);
  let room = mostEmbeddedBytes;
  return (path) => {
    const bytes = files(placeOf(path));
    if (bytes === undefined || bytes.length > room) return undefined;
    room -= bytes.length;
    return `data:${typeOf(path).replace(" ", "")};base64,${Buffer.from(bytes).toString("base64")}`;
  };
};

const number = (value: number): string => value.toLocaleString("en");
const rate = (part: number, all: number): Content =>
  all === 0
    ? "none"
    : html`<span class="whole">${Math.round((100 * part) / all)}% (${part} of ${all})</span>`;
const dateText = (time: number): string =>
  `${new Date(time).toISOString().slice(0, 16).replace("T", " ")} UTC`;

const verdictBadge = (summary: RunSummary): Content => {
  const { verdict } = summary;
  if (verdict === "PASS" && overridesIn(summary).length > 0)
    return badge("person", "Accepted with a person's override");
  return verdict === null
    ? badge("plain", "No verdict yet")
    : badge(verdictTones[verdict], verdict);
};

const heading = ({ history, requirements, cautions }: Report, summary: RunSummary): Content => {
  const { tasks, roles } = summary;
  const overrides = overridesIn(summary);
  const held = requirements.filter((it) => standingOf(it) === "held");
  const figures = [
    [`${tasks.filter(({ state }) => state === "done").length} of ${tasks.length}`, "tasks done"],
    requirements.length > 0
      ? [`${held.length} of ${requirements.length}`, "requirements hold"]
      : [],
    [clockText(history.duration), "running time"],
    roles.length > 0 ? [totalCostText(summary), counted(summary.tokens, "token")] : [],
  ].map(([value, label]) => value && html`<div><b>${value}</b><small>${label}</small></div>`);
  const notes = [
    ...(summary.reason === undefined ? [] : [summary.reason]),
    ...(overrides.length > 0
      ? [`Approved by a person, not by a gate: ${overrides.join(", ")}.`]
      : []),
    ...(summary.replay ? ["This is a replay, with every check run for real."] : []),
    ...cautions,
  ].map((note) => html`<div class="card note warn">${prose(note)}</div>`);
  const { started, change } = history.state;
  return html`<h1>${summary.pipeline} ${verdictBadge(summary)}</h1>
    <p class="soft">Run ${summary.run}</p><div class="card figures">${figures}</div>
    ${notes}${prose(started.job.request)}${change && prose(`Changed: ${change.request}`)}`;
};

const list = (cards: Content): Content => html`<div class="card list">${cards}</div>`;

const proofTones = { held: "good", failed: "bad", outdated: "warn", unproven: "plain" } as const;

const requirementCard = (requirement: Requirement, sourceOf: Source): Content => {
  const { id, text, quotes, proofs } = requirement;
  const standing = standingOf(requirement);
  const lines = proofs.map(
    ({ name, status, reason }) =>
      html`<p>${badge(proofTones[status], status)} ${name} <small>${reason}</small></p>`,
  );
  const evidence = proofs.flatMap((proof) => proof.evidence);
  return html`<details ${standing === "failed" && "open"}>
    <summary><b>${id}</b> <span>${text}</span>
    ${badge(proofTones[standing], standing)}</summary>
    ${quotes.map((quote) => html`<p class="soft"><q>${quote}</q></p>`)}
    ${lines.length > 0 ? lines : prose("Nothing covers it.")}
    ${gallery(evidence, sourceOf)}</details>`;
};

const taskCard = ({ state, of }: History, task: TaskSummary, sourceOf: Source): Content => {
  const { checks, attempts, notes } = of(task.id);
  const lines = [...checks.values()].map(({ result }) => checkLine(result));
  const earlier = attempts.map(
    (attempt, index) =>
      attempt.verdict !== "PASS" &&
      html`<details><summary>Attempt ${index + 1}
        ${badge(verdictTones[attempt.verdict], attempt.verdict)}</summary>
        ${attemptStory(attempt, sourceOf)}</details>`,
  );
  return html`<details ${task.state !== "done" && task.reason !== undefined && "open"}>
    <summary><span><b>${task.id}</b></span>
    <small>${task.attempts > 0 && counted(task.attempts, "attempt")}</small>
    ${badge(...taskStanding(task))}</summary>
    ${prose(state.tasks.get(task.id)?.planned.goal)}${prose(task.question ?? task.reason)}
    ${notes.map(prose)}<pre>${lines.join("\n")}</pre>
    ${task.failures.map((failure) => failureCard(failure, sourceOf))}${earlier}
    ${task.receipt && html`<p><small>Receipt ${task.receipt.seal}</small></p>`}</details>`;
};

const costTable = ({ roles }: RunSummary): Content =>
  roles.length === 0
    ? html`<p class="soft">No agent reported any tokens.</p>`
    : table(
        ["Role", "Tokens", "From a cache", "Cost"],
        roles.map(({ role, tokens, cachedTokens, usd }) => [
          ...[role, number(tokens), number(cachedTokens)],
          costText(usd),
        ]),
      );

const trendTables = ({ workspace, trends: { runs, claims, checks } }: Report): Content => {
  const top = (score: (it: CheckTrend) => number, cells: (it: CheckTrend) => Array<Content>) =>
    [...checks]
      .filter(([, trend]) => score(trend) > 0)
      .sort(([, a], [, b]) => score(b) - score(a))
      .slice(0, mostRows)
      .map(([name, trend]) => [name, ...cells(trend)]);
  const summaries = runs.map(({ state, time }) => ({ ...summarise(state, workspace), time }));
  const ended = summaries.filter(({ verdict }) => verdict !== null);
  const passed = ended.filter((it) => it.verdict === "PASS" && overridesIn(it).length === 0);
  const runRows = summaries
    .slice(-mostRows)
    .map((it) => [dateText(it.time), it.pipeline, verdictBadge(it)]);
  const claimRows = [...claims]
    .sort(([, a], [, b]) => a.passed / a.all - b.passed / b.all)
    .slice(0, mostRows)
    .map(([task, { passed, all }]) => [task, rate(passed, all)]);
  const mean = ({ seconds, runs }: CheckTrend): number => seconds / runs;
  const failing = top(
    (it) => it.failures,
    (it) => [rate(it.failures, it.runs), it.lastReason?.replace(/^(.{240}\S*)\s.+/s, "$1 …")],
  );
  const slow = top(mean, (it) => [`${mean(it).toFixed(2)} s`, `${it.longest.toFixed(2)} s`]);
  const flaky = top(flipsOf, (it) => [flipsOf(it)]);
  return html`<h3>Pass rates</h3>
    <p>Runs with a verdict that passed with no override: ${rate(passed.length, ended.length)}</p>
    ${table(["Begun", "Pipeline", "Verdict"], runRows.reverse())}
    ${table(["Task, lowest first", "Attempts that passed"], claimRows)}
    <h3>Commonest failures</h3>${table(["Check", "Failed", "Latest reason"], failing)}
    <h3>Slowest checks</h3>${table(["Check", "Mean", "Longest"], slow)}
    <h3>Flakiest checks</h3>
    ${table(["Check", "Times that it both passed and failed on the same files"], flaky)}`;
};

export const reportPage = (report: Report): string => {
  const { workspace, history, requirements } = report;
  const summary = summarise(history.state, workspace);
  const sourceOf = embedding(workspace);
  const isRoutine = ({ acceptedBy, state }: TaskSummary): number =>
    Number(acceptedBy === "gate" || state === "pending" || state === "blocked");
  const { tasks: all } = summary;
  const tasks =
    all.length > mostTasks
      ? all.toSorted((a, b) => isRoutine(a) - isRoutine(b)).slice(0, mostTasks)
      : all;
  const cut = tasks.length < all.length && prose(`${tasks.length} of ${all.length} are shown.`);
  // The end of the pipeline has the pictures of the finished work, so it is the first to get room.
  const media = tasks
    .toReversed()
    .flatMap(({ id }) => [...history.of(id).checks.values()])
    .flatMap(({ result }) => result.evidence.filter(isMedia))
    .sort((a, b) => Number(isVideo(b)) - Number(isVideo(a)));
  const sections = Object.entries({
    "Screenshots and video": media.length > 0 && gallery(media, sourceOf),
    Requirements:
      requirements.length > 0 && list(requirements.map((it) => requirementCard(it, sourceOf))),
    Timeline: [cut, timeline(history, tasks)],
    Graph: graph(history, all),
    Tasks: [cut, list(tasks.map((task) => taskCard(history, task, sourceOf)))],
    "Cost per role": costTable(summary),
    "Across runs": trendTables(report),
  }).filter(([, content]) => content !== false);
  const idOf = (title: string): string => title.toLowerCase().replaceAll(" ", "-");
  const body = html`<nav aria-label="Sections"><p><b>Gatecrew report</b></p>
    <a href="#main">Verdict</a>
    ${sections.map(([title]) => html`<a href="#${idOf(title)}">${title}</a>`)}</nav>
    <main id="main">${heading(report, summary)}
    ${sections.map(
      ([title, content]) =>
        html`<section id="${idOf(title)}"><h2>${title}</h2>${content}</section>`,
    )}</main>`;
  return page(`${summary.pipeline} report`, body);
};
