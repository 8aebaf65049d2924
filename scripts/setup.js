// Installs, builds and gets a browser; with --sandbox, bubblewrap too.
import { setUp } from "./setup/steps.js";

await setUp({ part: "library", browser: true, sandbox: process.argv.includes("--sandbox") });
