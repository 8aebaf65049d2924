/** The review page: what waits for a person, and one of those tasks in full. */

import { counted } from "../../protocol/counted.ts";
import type { EscalationCause } from "../../protocol/events.ts";
import { isCheckpoint, type TaskRecord } from "../../protocol/run-state.ts";
import { digestOfValue } from "../../workspace/digest.ts";
import type { History } from "../history.ts";
import { commandOn } from "../lines/summary-lines.ts";
import { hasQuestion } from "../standing.ts";
import { diffOf } from "./diff.ts";
import { gallery, isMedia, placeOf, type Source } from "./evidence.ts";
import { type Content, exact, html, page } from "./html.ts";
import { attemptStory, badge, failureCard, prose, section, verdictTones } from "./parts.ts";
import { type Case, type CaseFile, contentOf, waitingTasks } from "./review-case.ts";
import { reviewScript } from "./review-script.ts";

const causes: Readonly<Record<EscalationCause, string>> = {
  retries: "out of retries",
  repairs: "out of repair rounds",
  no_owner: "nobody owns the failure",
  crashes: "keeps crashing",
  agent: "asks for a person",
  confidence: "unsure of its work",
  question: "has a question",
  gate: "a check asks for you",
  clash: "clashes with your edit",
  approval: "waits for approval",
};

const mostEarlierFiles = 20;

const whyOf = (task: TaskRecord): string => {
  const cause = hasQuestion(task) ? "question" : task.halt?.cause;
  return cause === undefined ? "failed" : causes[cause];
};

const served: Source = (path) =>
  placeOf(path) === ""
    ? undefined
    : `evidence/${placeOf(path).split("/").map(encodeURIComponent).join("/")}`;

const query = (task: string): string => `?${new URLSearchParams({ task })}`;

/** Changes whenever what waits does. */
export const waitingDigest = ({ state, of }: History): string =>
  digestOfValue(waitingTasks(state).map(({ id }) => [id, of(id).events]));

const canApprove = (task: TaskRecord): boolean =>
  task.state === "escalated" && !hasQuestion(task) && (!!task.claimed || isCheckpoint(task));

const fileCard = (file: CaseFile, index: number, { task, files }: Case): Content => {
  const { change, before, after, text, isInWorkspace } = file;
  const isSame = change.before?.digest === change.after?.digest;
  const how = !change.after ? "deleted" : !change.before ? "new" : isSame ? "as it is" : "changed";
  const isOdd = change.after !== undefined && change.after.kind !== "file";
  const isStray = task.rejection.some(
    ({ check, location }) => check === "write scope" && location === change.path,
  );
  const editor =
    text !== undefined &&
    !isStray &&
    canApprove(task) &&
    html`<details><summary>Edit ${change.path}
      ${isInWorkspace && html`<small>Approving saves it in the workspace.</small>`}</summary>
      <textarea class="code" name="file${index}" aria-label="Content of ${change.path}"
        rows="${Math.min(28, text.split("\n").length + 2)}" spellcheck="false"
        autocomplete="off">\n${exact(text)}</textarea></details>`;
  return html`<details ${files.length <= 8 && "open"}><summary><code>${change.path}</code>
    <small>${how}${isOdd && `, ${change.after?.kind}`}
    ${isStray && "(outside its write scope: approving leaves it out)"}</small></summary>
    ${diffOf(change.path, before, after)}${editor}</details>`;
};

const decisionCard = ({ task, version }: Case): Content => {
  const answer = html`<button class="first" value="answer">Answer</button>`;
  const choices = html`<button class="first" value="reject">Send back</button>
    ${canApprove(task) && html`<button value="approve">Approve</button>`}`;
  const meaning =
    task.halt?.cause === "approval"
      ? "Approving lets the run build on this work. What you edit must pass its gate again."
      : "Approving runs the gate again. If that still fails, the work is accepted as your " +
        "override, and is never shown as a pass.";
  return html`<div class="card"><input type="hidden" name="version" value="${version}">
    <label for="text">${hasQuestion(task) ? "Your answer" : "A note, if you send it back"}</label>
    <textarea id="text" name="text" rows="3" ${hasQuestion(task) && "required"}></textarea>
    ${hasQuestion(task) ? answer : choices}<p role="alert"></p>
    ${canApprove(task) && html`<small>${meaning}</small>`}</div>`;
};

const attemptCards = (workspace: string, { history }: Case): Array<Content> =>
  history.attempts
    .map((attempt, index) => {
      const { verdict, claimed, failures } = attempt;
      const diffs = claimed.changes.slice(0, mostEarlierFiles).map(({ path, before, after }) => {
        const [old, now] = [contentOf(workspace, path, before), contentOf(workspace, path, after)];
        return html`<details><summary><code>${path}</code></summary>
          ${diffOf(path, old, now)}</details>`;
      });
      return html`<details><summary>Attempt ${index + 1} ${badge(verdictTones[verdict], verdict)}
        <small>${counted(claimed.changes.length, "file")}, ${counted(failures.length, "failure")}
        </small></summary>${attemptStory(attempt, served)}${diffs}
        </details>`;
    })
    .reverse();

const caseView = ({ workspace, isPlayable }: ReviewView, shown: Case): Content => {
  const { task, history, files, unshown } = shown;
  const { claim } = task.claimed ?? {};
  const failures = task.rejection.map((failure) => failureCard(failure, served));
  const pictures = [...history.checks.values()]
    .flatMap(({ result }) => result.evidence)
    .filter(isMedia);
  const play = html`<p><a href="play${query(task.id)}" target="_blank" rel="noopener noreferrer"
    >Play the game with this work in it</a></p>`;
  const others = unshown.length > 0 && prose(`And ${unshown.length} more: ${unshown.join(", ")}`);
  return html`<form data-to="decide${query(task.id)}">
    <h1>${task.id} ${badge(task.state === "failed" ? "bad" : "warn", whyOf(task))}</h1>
    <p class="soft">${task.agent ?? "A checkpoint"} · ${counted(task.attempts, "attempt")}</p>
    <div class="card note warn">${prose(task.question ?? task.halt?.reason)}</div>
    ${isPlayable && play}
    ${section("Goal", [prose(task.planned.goal)])}
    ${section("What the agent says", [claim?.type === "TASK_DONE" && prose(claim.summary)])}
    ${section("Failures", failures)}
    ${section("Screenshots", pictures.length > 0 ? [gallery(pictures, served)] : [])}
    ${section("Files", [...files.map((file, index) => fileCard(file, index, shown)), others])}
    ${section("Attempts", [...attemptCards(workspace, shown), ...history.notes.map(prose)])}
    ${section("Your decision", [decisionCard(shown)])}</form>`;
};

export interface ReviewView {
  readonly workspace: string;
  readonly history: History;
  readonly shown: Case | undefined;
  readonly isPlayable: boolean;
  /** Set just after a decision: whether a live run took it. */
  readonly wasLive: boolean | undefined;
}

export const reviewPage = (view: ReviewView): string => {
  const { workspace, history, shown, wasLive } = view;
  const waiting = waitingTasks(history.state);
  const links = waiting.map(
    (task) => html`<a href="./${query(task.id)}" aria-current="${String(task === shown?.task)}"
      >${task.id}<small>${whyOf(task)}</small></a>`,
  );
  const next = wasLive
    ? "The run goes on."
    : html`To go on: <code>${commandOn(workspace, "resume")}</code>`;
  const recorded = html`<p class="card note work" role="status">Recorded. ${next}</p>`;
  const body = html`<nav aria-label="Waiting" data-waiting="${waitingDigest(history)}">
      <p><b>Gatecrew review</b>
      <small>${history.state.started.name}: ${waiting.length} waiting</small></p>
      ${links}<p></p>
      <p id="news" role="status" hidden>The run has moved on. Reload to see it.</p>
      ${shown && html`<p><small>j, k: next, previous<br>d: to the decision</small></p>`}</nav>
    <main id="main">
      ${wasLive !== undefined && recorded}
      ${shown ? caseView(view, shown) : html`<h1>Nothing waits for a person.</h1>`}</main>`;
  return page(`Review (${waiting.length})`, body, reviewScript);
};
