// npm's `prepare`: builds what `npm pack` packs, and what an install from a git URL needs.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build, install } from "./setup/checkout.js";
import { root } from "./setup/machine.js";

// An install with --omit=dev cannot build, and should not fail for that.
const { devDependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const canBuild = () =>
  Object.keys(devDependencies).every((name) => existsSync(join(root, "node_modules", name)));

if (["pack", "publish"].includes(process.env.npm_command)) install();
if (canBuild()) build("library");
