// Starts the longest test files first, so that no core idles at the end. Vitest learns the times
// only from an earlier run, which a fresh checkout has not had.
import { BaseSequencer } from "vitest/node";

/** Roughly by length: a whole game, then tests in a browser, then those that start the program. */
const kinds = [/test\/game\/replay\./, /test\/(game\/verify|browser|ui\/web)/, /test\/(cli|game)/];

const rankOf = ({ project, moduleId }) => {
  // In the midst of the others, an isolated file would end a worker that has loaded the sources.
  if (project.config.isolate) return -1;
  const at = kinds.findIndex((kind) => kind.test(moduleId));
  return at === -1 ? kinds.length : at;
};

export class LongestFirst extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).toSorted((left, right) => rankOf(left) - rankOf(right));
  }
}
