/** `unchanged`: protected files, such as tests and a runner's settings, are as in the baseline. */
import { join } from "node:path";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import type { Change } from "../../protocol/change.ts";
import { counted } from "../../protocol/counted.ts";
import { CannotJudge } from "../../protocol/errors.ts";
import type { Finding } from "../../protocol/verdict.ts";
import { digestOfValue } from "../../workspace/digest.ts";
import { matcher } from "../../workspace/globs.ts";
import { pathsIn } from "../../workspace/tree.ts";
import { type CheckContext, defineCheck } from "../check-type.ts";
import { parseData, valueAt } from "./data-file.ts";
import { inFile, readText } from "./files.ts";
import { oneOrMore, WorkPaths } from "./params.ts";

const Params = Schema.Struct({
  path: WorkPaths,
  /** Off by default, because a new settings file can weaken tests as much as an edit can. */
  allow_new: Schema.optional(Schema.Boolean),
  /** Dotted paths inside JSON or YAML files. Only these are protected. */
  fields: Schema.optional(oneOrMore(Schema.NonEmptyString)),
});

const wholeFile = ({ path, before, after }: Change): Finding => {
  const actual = before === undefined ? "added" : after === undefined ? "deleted" : "changed";
  return inFile(path, {
    reason: `${path} is protected, and was ${actual}.`,
    expected: before === undefined ? "no such file" : "the file as it was",
    actual,
    hint:
      before === undefined ? "Delete it." : "Put it back as it was, and change the code instead.",
  });
};

const fieldsOf = (change: Change, fields: ReadonlyArray<string>, context: CheckContext) => {
  const { path, after } = change;
  const read = (file: string | undefined) =>
    file === undefined ? Either.right(undefined) : parseData(path, readText(file));
  const both = Either.all([
    read(context.baselineFile(path)),
    read(after && join(context.root, path)),
  ]);
  if (Either.isLeft(both)) return [wholeFile(change)];
  return fields.flatMap((field) => {
    const [was, is] = both.right.map((content) => valueAt(content, field));
    if (digestOfValue(was) === digestOfValue(is)) return [];
    return inFile(path, {
      reason: `${field} in ${path} is protected, and was changed.`,
      expected: JSON.stringify(was) ?? "not set",
      actual: JSON.stringify(is) ?? "not set",
      hint: "Put it back as it was, and change the code instead.",
    });
  });
};

export const unchanged = defineCheck({
  type: "unchanged",
  params: Params,
  cost: "instant",
  code: { path: "glob" },
  subject: ({ path }) => path.join(", "),
  describe: ({ path, allow_new, fields }) =>
    `Do not ${allow_new ? "" : "add, "}change or delete ` +
    `${fields ? `${fields.join(", ")} in ` : ""}${path.join(", ")}`,
  run: ({ path: globs, allow_new, fields }, context) => {
    if (context.changes === undefined) {
      const message = "There is nothing to compare with. Add --base HEAD, or another git commit.";
      return Effect.fail(new CannotJudge({ message }));
    }
    const isProtected = matcher(globs);
    const failures = context.changes
      .filter(({ path, before }) => isProtected(path) && !(allow_new && before === undefined))
      .flatMap((change) => (fields ? fieldsOf(change, fields, context) : [wholeFile(change)]));
    const count = pathsIn(context.tree, globs).length;
    const isIdle = allow_new && count === 0 && failures.length === 0;
    const warnings = isIdle ? [{ reason: `No file matches ${globs.join(", ")}.` }] : [];
    return Effect.succeed({ failures, warnings, summary: `${counted(count, "file")} protected` });
  },
});
