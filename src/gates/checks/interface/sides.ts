/** The two sides of an `interface` check. */
import type { WorkFile } from "../files.ts";

export interface Sides {
  readonly declares: ReadonlyArray<WorkFile>;
  readonly uses: ReadonlyArray<WorkFile>;
}

export const pathsOf = (files: ReadonlyArray<WorkFile>): string =>
  files.length > 3 ? `${files[0]?.path} and others` : files.map(({ path }) => path).join(", ");
