/** Fills a pipeline's inputs whose defaults are `{{project.NAME}}` from the project at hand. */
import * as Either from "effect/Either";
import { testFiles, testFolders } from "../../gates/checks/test-paths.ts";
import type { PipelineSource } from "../../pipeline/source.ts";
import { UsageError } from "../../protocol/errors.ts";
import type { Job } from "../../protocol/events.ts";
import { fill, variablesIn } from "../../protocol/variables.ts";
import { shownPath } from "../../workspace/printed-command.ts";
import { detectProject, type Project } from "./detect.ts";
import { suitesOfCommand } from "./node.ts";
import { type Suite, suiteOf } from "./runners.ts";

const advice =
  "Gatecrew reads the results of node:test, Vitest, Jest, Mocha, pytest and unittest. Name one " +
  'with --input test="COMMAND". For another runner, have it write JUnit XML, and add ' +
  "--input report=FILE.";

const suiteFor = (
  project: Project,
  { test, report }: Job["inputs"],
): Either.Either<Suite, string> => {
  if (test !== undefined) {
    if (report !== undefined) return Either.right({ cmd: test, report });
    // uv would try to write to the environment, whose programs are on the PATH anyway.
    const suite = suiteOf(suitesOfCommand(test.replace(/^uv run /, ""), project.files));
    return Either.fromNullable(suite, () => `\`${test}\` starts no known test runner. ${advice}`);
  }
  const { suite, obstacles, commands, kinds } = project;
  if (obstacles.length > 0) return Either.left(obstacles.join(" "));
  if (suite !== undefined) return Either.right(suite);
  if (kinds.length === 0) {
    return Either.left(
      "It holds no Node or Python project. Run this in one, or name it with --dir.",
    );
  }
  return Either.left(
    commands.test === undefined
      ? `It has no test command. ${advice}`
      : `\`${commands.test}\` starts no known test runner. ${advice}`,
  );
};

/** A `test` that the user gives is made to write a report, as one that was found is. */
export const withProject = (
  source: PipelineSource,
  inputs: Job["inputs"],
  root: string,
): Either.Either<Job["inputs"], UsageError> =>
  Either.gen(function* () {
    const wanted = Object.entries(source.value.inputs).filter(([, input]) =>
      variablesIn(String(input.default)).some((name) => name.startsWith("project.")),
    );
    if (wanted.length === 0) return inputs;
    const found = yield* detectProject(root);
    const { cmd, report } = yield* Either.mapLeft(suiteFor(found, inputs), (problem) => {
      const message = `Cannot run the tests of ${shownPath(root)}. ${problem}`;
      return new UsageError({ message });
    });
    const { lint = "", types = "", build = "" } = found.commands;
    const layout = { test_folders: testFolders, test_files: testFiles };
    const project = { test: cmd, report, lint, types, build, ...layout };
    const filled = { ...inputs };
    for (const [name, input] of wanted) {
      if (name === "test" || inputs[name] === undefined) {
        filled[name] = yield* fill(String(input.default), { project });
      }
    }
    return filled;
  });
