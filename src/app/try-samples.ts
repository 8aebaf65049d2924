/** Tries a gate on work whose verdict is known, to show that it can both pass and fail. */
import { resolve } from "node:path";
import type { FileSystem } from "@effect/platform/FileSystem";
import * as Effect from "effect/Effect";
import { breakagesOf } from "../gates/failure-text.ts";
import { allChecks, type Gate, type WrittenGate } from "../gates/gate.ts";
import { leavesFolder } from "../gates/work.ts";
import type { Change } from "../protocol/change.ts";
import { type CannotJudge, UsageError } from "../protocol/errors.ts";
import type { Sample } from "../protocol/gate-file.ts";
import { type Failure, failuresOf, type GateReport } from "../protocol/verdict.ts";
import { onDisk } from "../workspace/disk.ts";
import { normalPath } from "../workspace/globs.ts";
import { statOf } from "../workspace/stat-cache.ts";
import { changesBetween, Scanner, type Tree, withChanges } from "../workspace/tree.ts";
import type { Bench } from "./check-gate.ts";

export interface SampleFault {
  readonly problem: string;
  readonly failures: ReadonlyArray<Failure>;
}

type Trying<A> = Effect.Effect<A, UsageError | CannotJudge, FileSystem>;

/** A gate whose checks only warn passes whatever it is given. */
export const onlyWarns = (gate: Gate): boolean =>
  allChecks(gate).every(({ priority }) => priority === "P2");

const overlayOf = (
  sample: Sample,
  directory: string,
  tree: Tree,
  { store }: Bench,
): Array<Change> => {
  if (typeof sample !== "string") {
    return Object.entries(sample.files).map(([written, text]) => {
      const path = normalPath(written);
      const kind = tree.get(path)?.kind === "executable" ? "executable" : "file";
      return { path, after: text === null ? undefined : { digest: store.keepBytes(text), kind } };
    });
  }
  const folder = resolve(directory, sample);
  return [...new Scanner(folder, ["**"]).scan()].map(([path, after]) => {
    store.keep(folder, path, after);
    return { path, after };
  });
};

const mistakeIn = (sample: Sample, directory: string): string | undefined => {
  if (typeof sample === "string") {
    return statOf(resolve(directory, sample))?.isDirectory()
      ? undefined
      : `There is no folder ${sample}.`;
  }
  const outside = Object.keys(sample.files).find((path) => leavesFolder(normalPath(path)));
  return outside && `${outside} is not inside the workspace.`;
};

const reportOn = (
  sample: Sample,
  directory: string,
  before: Tree,
  bench: Bench,
): Trying<GateReport> =>
  Effect.gen(function* () {
    const { gate, runner, copies, evidenceDirectory } = bench;
    const tree = withChanges(
      before,
      yield* onDisk(() => overlayOf(sample, directory, before, bench)),
    );
    const changes = changesBetween(before, tree);
    return yield* Effect.acquireUseRelease(
      onDisk(() => copies.take(tree)),
      ({ directory: root }) => runner.run(gate, { root, tree, changes, evidenceDirectory }),
      (copy) => Effect.sync(() => copy.release()),
    );
  });

const faultOf = (kind: "good" | "bad", name: string, report: GateReport): Array<SampleFault> => {
  if (report.verdict === "ERROR") {
    return [{ problem: `cannot judge the ${kind} sample ${name}`, failures: breakagesOf(report) }];
  }
  if ((report.verdict === "PASS") === (kind === "good")) return [];
  return kind === "good"
    ? [
        {
          problem: `cannot pass: it refuses the good sample ${name}`,
          failures: failuresOf(report.checks),
        },
      ]
    : [{ problem: `cannot fail: it passes the bad sample ${name}`, failures: [] }];
};

/** Each sample is laid over the workspace, as an attempt's changes would be. */
export const trySamples = (written: WrittenGate, bench: Bench): Trying<Array<SampleFault>> =>
  Effect.gen(function* () {
    const { spec, directory, where } = written;
    const tree = yield* onDisk(() => bench.scanner.scan());
    const faults: Array<SampleFault> = [];
    for (const kind of ["good", "bad"] as const) {
      for (const [index, sample] of (spec.samples?.[kind] ?? []).entries()) {
        const place = where(["samples", kind, index]);
        const mistake = mistakeIn(sample, directory);
        if (mistake) return yield* new UsageError({ message: `${place}: ${mistake}` });
        const name = typeof sample === "string" ? sample : sample.name;
        const report = yield* reportOn(sample, directory, tree, bench);
        faults.push(...faultOf(kind, name === undefined ? `at ${place}` : `"${name}"`, report));
      }
    }
    return faults;
  });
