/** Finds the packages that Gatecrew lends to a game, which therefore needs no node_modules. */
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { packagePath } from "../../workspace/package-root.ts";

export const dependencyPath = (
  name: "phaser" | "typescript" | "@resvg/resvg-js" | `@fontsource${string}`,
  ...segments: ReadonlyArray<string>
): string => {
  const manifest = createRequire(packagePath("package.json")).resolve(`${name}/package.json`);
  return join(dirname(manifest), ...segments);
};
