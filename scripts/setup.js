// Installs, builds and gets a browser; with --sandbox, bubblewrap too; with --redis, Redis.
import { setUp } from "./setup/steps.js";

const wants = (flag) => process.argv.includes(flag);

await setUp({
  part: "library",
  browser: true,
  sandbox: wants("--sandbox"),
  redis: wants("--redis"),
});
