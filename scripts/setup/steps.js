// The set-up, in order. It needs nothing but Node, and skips each step that is already done.
import { build, install } from "./checkout.js";
import { SetupError, say } from "./machine.js";
import { getBrowser, getRedis, getSandbox } from "./programs.js";

const cannotJudgeExitCode = 4;

export async function setUp({ part, browser, sandbox, redis }) {
  try {
    install();
    build(part);
    if (browser) await getBrowser();
    if (sandbox) getSandbox();
    if (redis) getRedis();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    say(error.message);
    process.exit(cannotJudgeExitCode);
  }
}
