/** The step `merge`: joins objects field by field, by a descriptor and with no agent. */
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as Either from "effect/Either";
import { isRecord } from "effect/Predicate";
import * as Schema from "effect/Schema";
import { dump } from "js-yaml";
import type { Attempt } from "../backends/backend.ts";
import { defineStep } from "../backends/step.ts";
import type { Claim } from "../protocol/messages.ts";
import type { Blame } from "../protocol/verdict.ts";
import { digestOfValue } from "../workspace/digest.ts";
import { onDisk } from "../workspace/disk.ts";
import { matcher } from "../workspace/globs.ts";
import { pathsIn, Scanner } from "../workspace/tree.ts";
import { readValue } from "./read-value.ts";

const Rule = Schema.Literal("concatenate", "unite", "override");
type Rule = typeof Rule.Type;

const Params = Schema.Struct({
  /** Globs of YAML or JSON files. Default: what the task's needs returned, in their order. */
  files: Schema.optional(Schema.Array(Schema.String)),
  /** By dotted path. Any other field must be the same wherever it stands. */
  fields: Schema.optionalWith(Schema.Record({ key: Schema.String, value: Rule }), {
    default: () => ({}),
  }),
  /** A JSON or YAML file to write. The result is the task's value too. */
  to: Schema.optional(Schema.String),
});

/** Parts come in order of priority, highest first. */
export interface Part {
  readonly name: string;
  readonly blame: Blame;
  readonly value: unknown;
}

interface Conflict {
  readonly reason: string;
  readonly blame: Blame;
}

const distinct = <A>(items: ReadonlyArray<A>, keyOf: (item: A) => unknown): Array<A> => {
  const seen = new Set<string>();
  return items.filter((item) => seen.size < seen.add(digestOfValue([keyOf(item)])).size);
};

export const mergeParts = (
  parts: ReadonlyArray<Part>,
  rules: ReadonlyMap<string, Rule>,
  path = "",
): Either.Either<unknown, Conflict> => {
  const rule = rules.get(path);
  const where = path === "" ? "The whole" : `"${path}"`;
  if (rule === "override") return Either.right(parts[0]?.value);
  if (rule !== undefined) {
    const odd = parts.find(({ value }) => !Array.isArray(value));
    if (odd)
      return Either.left({ reason: `${where} of ${odd.name} must be a list.`, blame: odd.blame });
    const items = parts.flatMap(({ value }) => value);
    return Either.right(rule === "unite" ? distinct(items, (item) => item) : items);
  }
  if (parts.every(({ value }) => isRecord(value))) {
    const fields = new Map<string, Array<Part>>();
    for (const part of parts) {
      for (const [key, value] of Object.entries(isRecord(part.value) ? part.value : {})) {
        const holders = fields.get(key) ?? [];
        holders.push({ ...part, value });
        fields.set(key, holders);
      }
    }
    const merged = Array.from(fields, ([key, holders]) =>
      Either.map(
        mergeParts(holders, rules, path === "" ? key : `${path}.${key}`),
        (value) => [key, value] as const,
      ),
    );
    return Either.map(Either.all(merged), Object.fromEntries);
  }
  const [first, other] = distinct(parts, ({ value }) => value);
  if (other === undefined) return Either.right(first?.value);
  const reason = `${where} differs between ${first?.name} and ${other.name}, and the merge has no rule for it.`;
  return Either.left({ reason, blame: other.blame });
};

const partsOf = (
  globs: ReadonlyArray<string> | undefined,
  { directory, pack }: Attempt,
): Either.Either<Array<Part>, Conflict> => {
  if (globs === undefined) {
    return Either.right(
      Object.entries(pack.values).map(([task, value]) => ({ name: task, blame: { task }, value })),
    );
  }
  const tree = new Scanner(directory, globs).scan();
  const files = new Set(
    globs.flatMap((glob) => pathsIn(tree, [glob])).filter((file) => !matcher(pack.outputs)(file)),
  );
  return Either.all(
    Array.from(files, (file) =>
      Either.mapBoth(readValue({ file }, directory, pack), {
        onLeft: ({ message }) => ({ reason: message, blame: { path: file } }),
        onRight: (value) => ({ name: file, blame: { path: file }, value }),
      }),
    ),
  );
};

export const mergeStep = defineStep({
  name: "merge",
  params: Params,
  run: ({ files, fields, to }, attempt) =>
    onDisk((): Claim => {
      const refuse = (reason: string): Claim => ({ type: "TASK_FAILED", retryable: false, reason });
      if (to !== undefined && !attempt.pack.outputs.includes(to))
        return refuse(`Name ${to} among the task's outputs.`);
      const parts = partsOf(files, attempt);
      if (Either.isRight(parts) && parts.right.length === 0)
        return refuse("There is nothing to merge.");
      const merged = Either.flatMap(parts, (all) =>
        mergeParts(all, new Map(Object.entries(fields))),
      );
      if (Either.isLeft(merged)) return { type: "TASK_FAILED", ...merged.left };
      if (to !== undefined) {
        const file = join(attempt.directory, to);
        mkdirSync(dirname(file), { recursive: true });
        writeFileSync(
          file,
          /\.ya?ml$/i.test(to) ? dump(merged.right) : `${JSON.stringify(merged.right, null, 2)}\n`,
        );
      }
      return { type: "TASK_DONE", value: merged.right };
    }),
});
