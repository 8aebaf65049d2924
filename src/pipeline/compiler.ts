/** What every part of compiling a pipeline needs, and how each reports a mistake in the file. */
import * as Either from "effect/Either";
import type { Step } from "../backends/step.ts";
import type { Tool } from "../backends/tool.ts";
import type { CheckType } from "../gates/check-type.ts";
import { fillGlob } from "../gates/fill-glob.ts";
import type { ShapeCompiler } from "../gates/shape.ts";
import { nearest, type Path } from "../protocol/document.ts";
import { UsageError } from "../protocol/errors.ts";
import type { Settings } from "../protocol/settings.ts";
import type { Variables } from "../protocol/variables.ts";
import { normalPath } from "../workspace/globs.ts";
import type { PipelineSource } from "./source.ts";

export type Compiled<A> = Either.Either<A, UsageError>;

export interface Compiler {
  readonly source: PipelineSource;
  readonly workspace: string;
  readonly variables: Variables;
  readonly settings: Settings;
  readonly checks: ReadonlyArray<CheckType>;
  readonly steps: ReadonlyMap<string, Step>;
  readonly tools: ReadonlyMap<string, Tool>;
  /** The agents that the calling program supplies as functions. */
  readonly functions: ReadonlySet<string>;
  /** Present if any agent declares a shape. */
  readonly compileShape: ShapeCompiler | undefined;
  /** Set while a list's task is tried with a stand-in item, whose paths prove nothing. */
  readonly isTrial?: boolean;
}

export const mistake = ({ source }: Compiler, at: Path, problem: string): Compiled<never> =>
  Either.left(new UsageError({ message: `${source.where(at)}: ${problem}` }));

export const placed = <A>(compiler: Compiler, at: Path, result: Compiled<A>): Compiled<A> =>
  Either.isLeft(result) ? mistake(compiler, at, result.left.message) : result;

export const named = <A>(
  compiler: Compiler,
  at: Path,
  [kind, name]: readonly [kind: string, name: string],
  known: ReadonlyMap<string, A>,
): Compiled<A> => {
  const found = known.get(name);
  if (found !== undefined) return Either.right(found);
  return mistake(compiler, at, `There is no ${kind} "${name}".${nearest(name, known.keys())}`);
};

/** Fills in variables, and refuses a glob that leaves the workspace. */
export const compileGlobs = (
  compiler: Compiler,
  at: Path,
  globs: ReadonlyArray<string>,
): Compiled<Array<string>> =>
  Either.all(
    globs.map((written, index) =>
      Either.flatMap(
        placed(compiler, [...at, index], fillGlob(written, compiler.variables)),
        (glob) =>
          /^!?\/|(^|[/!])\.\.(\/|$)|^$/.test(glob)
            ? mistake(compiler, [...at, index], `"${glob}" is not a path inside the workspace.`)
            : Either.right(normalPath(glob)),
      ),
    ),
  );
