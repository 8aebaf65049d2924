/** What both pages show alike: badges, tables, failures and attempts. */
import type { TaskSummary } from "../../protocol/run-summary.ts";
import type { Settlement } from "../../protocol/settlement.ts";
import type { Failure } from "../../protocol/verdict.ts";
import { gallery, type Source } from "./evidence.ts";
import { type Content, type Html, html } from "./html.ts";

export type Tone = "good" | "bad" | "warn" | "person" | "plain" | "work";

export const badge = (tone: Tone, text: string): Html =>
  html`<span class="badge ${tone}">${text}</span>`;

export const verdictTones = {
  PASS: "good",
  REJECT: "bad",
  FAILED: "bad",
  ERROR: "bad",
  ESCALATE: "warn",
  SENT_BACK: "warn",
} as const;

/** Only a gate's receipt is called a pass. */
export const taskStanding = ({ state, acceptedBy }: TaskSummary): [Tone, string] => {
  if (acceptedBy === "gate") return ["good", "passed"];
  if (acceptedBy === "person") return ["person", "approved by a person"];
  if (acceptedBy === "skipped") return ["plain", "skipped"];
  if (state === "failed") return ["bad", state];
  return [state === "escalated" || state === "wait_input" ? "warn" : "plain", state];
};

export const prose = (text: string | undefined): Content =>
  text !== undefined && text !== "" && html`<p class="prose">${text}</p>`;

/** Left out when it would be empty. */
export const section = (title: string, parts: ReadonlyArray<Content>): Content =>
  parts.some(Boolean) && html`<h2>${title}</h2>${parts}`;

export const table = (heads: Array<string>, rows: Array<Array<Content>>): Content => {
  if (rows.length === 0) return html`<p class="soft">None.</p>`;
  const body = rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`);
  const head = heads.map((text) => html`<th scope="col">${text}</th>`);
  return html`<div class="card"><table class="rows"><tr>${head}</tr>${body}</table></div>`;
};

export const failureCard = (failure: Failure, sourceOf: Source): Html => {
  const { check, reason, location, expected, actual, output, hint, evidence = [] } = failure;
  const fields = Object.entries({ at: location, expected, actual, output, hint }).map(
    ([label, value]) => value && html`<dt>${label}</dt><dd><pre>${value}</pre></dd>`,
  );
  return html`<div class="card note bad"><b>${check}</b>${prose(reason)}
    ${fields.some(Boolean) && html`<dl>${fields}</dl>`}${gallery(evidence, sourceOf)}</div>`;
};

/** What the agent said of its work, and what was found wrong with it. */
export const attemptStory = (attempt: Settlement, sourceOf: Source): Content => {
  const { claimed, reason, questions, failures } = attempt;
  const { claim } = claimed;
  return [
    questions.map(({ question, answer }) => prose(`It asked: ${question}\nThe answer: ${answer}`)),
    prose(claim.type === "TASK_DONE" ? claim.summary : claim.reason),
    claim.type === "TASK_DONE" && claim.uncertainties?.map((it) => prose(`It is unsure: ${it}`)),
    prose(reason),
    failures.map((failure) => failureCard(failure, sourceOf)),
  ];
};
