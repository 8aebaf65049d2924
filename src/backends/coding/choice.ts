/** Which coding agent the user has named, and whether its program is there. It starts nothing. */
import * as Either from "effect/Either";
import { nearest } from "../../protocol/document.ts";
import { CannotJudge, UsageError } from "../../protocol/errors.ts";
import type { Settings } from "../../protocol/settings.ts";
import { findProgram } from "../../workspace/search-path.ts";
import { claudeCode } from "./claude-code.ts";
import { codex } from "./codex.ts";
import { type CodingProgram, shellProgram } from "./program.ts";

export interface CodingSpec {
  readonly kind: "coding";
  /** `claude-code`, `codex` or `program:NAME`. */
  readonly name: string;
  readonly model: string | undefined;
}

export interface CodingChoice extends CodingSpec {
  readonly program: CodingProgram;
  readonly settings: Settings;
}

export const codingChoice = (
  spec: CodingSpec,
  settings: Settings,
): Either.Either<CodingChoice, UsageError | CannotJudge> => {
  const programs = new Map([
    ["claude-code", claudeCode],
    ["codex", codex],
  ]);
  for (const [name, script] of Object.entries(settings.coding.programs)) {
    programs.set(`program:${name}`, shellProgram(script));
  }
  const program = programs.get(spec.name);
  if (program === undefined) {
    const hint = nearest(spec.name, programs.keys());
    const message = `${spec.name} is not under coding.programs in gatecrew.yaml.${hint}`;
    return Either.left(new UsageError({ message }));
  }
  if (findProgram(program.executable)) return Either.right({ ...spec, program, settings });
  const message = `${spec.name} needs \`${program.executable}\` on PATH. ${program.setUp}`;
  return Either.left(new CannotJudge({ message }));
};
