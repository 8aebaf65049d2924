/** `interface`: the calls, names and data formats in one set of files agree with another's. */
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { counted } from "../../protocol/counted.ts";
import { defineCheck } from "../check-type.ts";
import { findFiles, findWithin, staticSeconds } from "./files.ts";
import { codeFaults } from "./interface/code.ts";
import { dataFaults } from "./interface/data.ts";
import { nameFaults, nothingUsed, routeFaults } from "./interface/names.ts";
import { Pattern, Seconds, WorkPath, WorkPaths } from "./params.ts";

const Params = Schema.Struct({
  kind: Schema.optionalWith(Schema.Literal("code", "routes", "names", "data"), {
    default: () => "code",
  }),
  declares: WorkPaths,
  uses: WorkPaths,
  aliases: Schema.optional(Schema.Record({ key: Schema.String, value: WorkPath })),
  used_as: Schema.optional(Pattern),
  declared_as: Schema.optional(Pattern),
  at: Schema.optional(Schema.String),
  timeout: Schema.optional(Seconds),
}).pipe(
  Schema.filter(
    ({ kind, used_as, declared_as, at }) =>
      kind === "names"
        ? used_as !== undefined || 'kind: names needs "used_as", a pattern that finds each name.'
        : (used_as ?? declared_as ?? at) === undefined ||
          '"used_as", "declared_as" and "at" go with kind: names.',
    { jsonSchema: {} },
  ),
);

export const interfaceCheck = defineCheck({
  type: "interface",
  blamesFiles: true,
  hint: "Make the use agree with the declaration.",
  params: Params,
  cost: "static",
  code: { declares: "glob", uses: "glob", used_as: "pattern", declared_as: "pattern" },
  subject: ({ declares }) => declares.join(", "),
  describe: ({ kind, declares, uses }) =>
    `The ${kind} in ${uses.join(", ")} must agree with ${declares.join(", ")}`,
  names: ({ declares, uses }) => [...declares, ...uses],
  run: (params, context) =>
    Effect.gen(function* () {
      const { kind, aliases = {}, used_as = "", timeout: seconds = staticSeconds } = params;
      const [declaring, using] = [
        findFiles(params.declares, context),
        findFiles(params.uses, context),
      ];
      const missing = [...declaring.failures, ...using.failures];
      if (missing.length > 0) return { failures: missing };
      const declared = new Set(declaring.files.map(({ path }) => path));
      const uses = using.files.filter(({ path }) => !declared.has(path));
      if (uses.length === 0) {
        return { failures: [nothingUsed({ declares: declaring.files, uses: using.files })] };
      }
      const sides = { declares: declaring.files, uses };
      const faultsOf = {
        routes: () => routeFaults(sides),
        names: () => nameFaults(sides, { ...params, used_as }),
        data: () => dataFaults(sides),
      };
      const failures =
        kind === "code"
          ? yield* codeFaults(sides, { root: context.root, seconds, aliases })
          : findWithin(seconds, faultsOf[kind]);
      return { failures, summary: `${counted(uses.length, "file")} in agreement` };
    }),
});
