/** Compares two runs of a suite, from before and after a step of the change. */
import type { TestCase } from "../../gates/checks/junit-report.ts";
import { type TestRun, testFailure } from "../../gates/checks/test-run.ts";
import { usefulEnd } from "../../gates/failure-text.ts";
import { counted } from "../../protocol/counted.ts";
import type { Finding } from "../../protocol/verdict.ts";
import { type Interface, interfaceFile, loosely, type Proofs, proofsFile } from "../notes.ts";

export interface Comparison {
  readonly before: TestRun;
  readonly now: TestRun;
  /** Of the run `now`. */
  readonly output: string;
  readonly written: Interface;
  readonly proofs: Proofs;
}

type Cases = ReadonlyArray<TestCase>;

const isNamed = ({ title }: TestCase, names: ReadonlyArray<string>): boolean =>
  names.some((name) => loosely(title).includes(loosely(name)));

/** Those of `cases` that `others` lacks, counting tests that share a title one by one. */
const beyond = (cases: Cases, others: Cases): Array<TestCase> => {
  const counts = new Map<string, number>();
  for (const { title } of others) counts.set(title, (counts.get(title) ?? 0) + 1);
  return cases.filter(({ title }) => {
    const left = counts.get(title) ?? 0;
    counts.set(title, left - 1);
    return left <= 0;
  });
};

const ranIn = ({ cases }: TestRun): Cases => cases.filter(({ status }) => status !== "skipped");
const titles = (cases: Cases): string => usefulEnd(cases.map(({ title }) => title).join("\n"));
const revised = ({ revises }: Interface): Array<string> => revises.map(({ test }) => test);
const listed = (proofs: Proofs): Array<string> => Object.values(proofs).flat();

/** The tests that fail now, and did not before. */
export const broken = ({ before, now }: Comparison, excused: ReadonlyArray<string>): Cases =>
  beyond(now.failed, before.failed).filter((it) => !isNamed(it, excused));

const turnover = ({ before, now, written, proofs }: Comparison) => ({
  gone: beyond(ranIn(before), ranIn(now)).filter((it) => !isNamed(it, revised(written))),
  unlisted: beyond(ranIn(now), ranIn(before)).filter((it) => !isNamed(it, listed(proofs))),
});

/** A title may hold a time or a random value, so one that is replaced by another is not lost. */
export const lostTests = (comparison: Comparison): Array<Finding> => {
  const { gone, unlisted } = turnover(comparison);
  const isSilenced = beyond(gone, comparison.now.skipped).length < gone.length;
  if (gone.length <= unlisted.length && !isSilenced) return [];
  const reason = `${counted(gone.length, "test")} that ran before did not run.`;
  return [{ reason, output: titles(gone), hint: "Every existing test must still run." }];
};

const ownMistake = new RegExp(
  [
    String.raw`\b(?:Reference|Name|Import|ModuleNotFound)Error\b`,
    "is not defined|Cannot find (?:module|package)|fixture '.*' not found",
  ].join("|"),
);

const isBrokenFile = ({ name, message }: TestCase): boolean =>
  /^\S+\.[cm]?[jt]sx?$/.test(name) || message === "collection failure";

/** Such an error is a fair failure only where it is the very bug that the request reports. */
const isOwnMistake = (test: TestCase, { changes, facts }: Interface): boolean => {
  const [error] = ownMistake.exec((test.message || test.details).split("\n")[0] ?? "") ?? [];
  const isReported = [...changes, ...facts].some(({ quote }) => error && quote.includes(error));
  return isBrokenFile(test) || (error !== undefined && !isReported);
};

const unproven = ({ before, now, output, written, proofs }: Comparison): Array<Finding> => {
  const fresh = beyond(now.cases, before.cases);
  const ids = [...written.changes, ...written.keeps].map(({ id }) => id);
  const judge = (id: string, name: string): Array<Finding> => {
    const cases = ranIn(now).filter((it) => isNamed(it, [name]));
    const failing = cases.filter(({ status }) => status !== "passed");
    if (cases.length === 0) {
      const reason = `No test ran whose name holds "${name}".`;
      const hint = "Copy its name exactly, and put it in a file that the test command runs.";
      return [{ reason, output: titles(fresh), hint, location: proofsFile }];
    }
    if (written.keeps.some((it) => it.id === id)) {
      const hint = `${id} is behaviour to keep, so its tests must pass already.`;
      return failing.slice(0, 1).map((it) => ({ ...testFailure(it, output), hint }));
    }
    const passing = cases.filter(
      (it) => it.status === "passed" && (failing.length === 0 || fresh.includes(it)),
    );
    return passing.slice(0, 1).map(({ title }) => ({
      reason: `${title} passes before ${id} is implemented, so it proves nothing.`,
      hint: `Assert the exact result or error. If ${id} holds already, dispute ${interfaceFile}.`,
    }));
  };
  return [
    ...Object.keys(proofs)
      .filter((id) => !ids.includes(id))
      .map((id) => ({ reason: `The interface has no requirement ${id}.`, location: proofsFile })),
    ...ids
      .filter((id) => !proofs[id]?.length)
      .map((id) => ({ reason: `No test is listed for ${id}.`, location: proofsFile })),
    ...ids.flatMap((id) => (proofs[id] ?? []).flatMap((name) => judge(id, name))),
  ];
};

/** Each change has a test that fails for want of the implementation, and nothing else fails. */
export const notFailingFairly = (comparison: Comparison): Array<Finding> => {
  const { output, written, proofs } = comparison;
  const failure = (hint: string) => (test: TestCase) => ({ ...testFailure(test, output), hint });
  const mistaken = broken(comparison, []).filter((it) => isOwnMistake(it, written));
  if (mistaken.length > 0) {
    const hint = "A test must load, run, and fail only because the behaviour is missing.";
    return mistaken.slice(0, 5).map(failure(hint));
  }
  const { gone, unlisted } = turnover(comparison);
  const unexpected = broken(comparison, listed(proofs)).filter((it) => !unlisted.includes(it));
  const reason = `These new tests are not listed in ${proofsFile}.`;
  return [
    ...unproven(comparison),
    ...unexpected
      .slice(0, 5)
      .map(failure(`List it in ${proofsFile} if you revised it, or else mend what broke it.`)),
    ...(unlisted.length > gone.length ? [{ reason, output: titles(unlisted) }] : []),
    ...lostTests(comparison),
  ];
};

const mostReasons = 6;

/** The tests that fail, by their message, so that their writer sees whether each fails fairly. */
export const whyFailing = (comparison: Comparison): string => {
  const byMessage = new Map<string, Array<string>>();
  for (const { name, message, details } of broken(comparison, [])) {
    const gist = loosely(message || details).slice(0, 100);
    byMessage.set(gist, [...(byMessage.get(gist) ?? []), name]);
  }
  return [...byMessage]
    .slice(0, mostReasons)
    .map(([gist, [first, ...rest]]) => {
      const others = rest.length > 0 ? ` and ${rest.length} more` : "";
      return `. "${first}"${others}: ${gist}`;
    })
    .join("");
};

/** After the implementation. It covers a listed test that failed even before the run. */
export const notPassing = ({ now, proofs }: Comparison): Array<Finding> =>
  listed(proofs).flatMap((name) => {
    const cases = ranIn(now).filter((it) => isNamed(it, [name]));
    if (cases.length > 0 && cases.every(({ status }) => status === "passed")) return [];
    return { reason: `The test "${name}" ${cases.length > 0 ? "still fails" : "did not run"}.` };
  });
