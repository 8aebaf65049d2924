/** Finds this system's sandbox by trying it, and names the fix where there is none. */
import * as Effect from "effect/Effect";
import { CannotJudge } from "../protocol/errors.ts";
import { runProcess } from "./process.ts";
import { bubblewrap } from "./sandbox-linux.ts";
import { sandboxExec } from "./sandbox-macos.ts";
import type { Sandbox } from "./sandbox-profile.ts";
import { findProgram } from "./search-path.ts";

export type { Sandbox };

export const noSandbox: Sandbox = {
  name: "none",
  rootFor: ({ copy }) => copy,
  forAgent: (_profile, command) => [...command],
  forCheck: (_profile, command) => [...command],
};

const unavailable = (problem: string, fix: string): CannotJudge =>
  new CannotJudge({
    message: [
      `No sandbox to run commands in: ${problem}`,
      fix,
      "To run them with all your own rights instead, add --no-sandbox.",
    ].join("\n"),
  });

const attempt = (...command: ReadonlyArray<string>) =>
  runProcess({ command, cwd: "/", env: { PATH: process.env.PATH }, timeoutSeconds: 20 });

const install =
  "Install it: `sudo apt-get install bubblewrap`, `sudo dnf install bubblewrap`, " +
  "`sudo pacman -S bubblewrap` or `apk add bubblewrap`.";

const allowNamespaces =
  "It needs user namespaces. On Ubuntu 24.04 and later, GitHub's runners too: " +
  "`sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0`. In Docker: `--security-opt " +
  "seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined`.";

const succeeds = (...command: ReadonlyArray<string>): Effect.Effect<boolean> =>
  Effect.match(attempt(...command), {
    onFailure: () => false,
    onSuccess: ({ exitCode }) => exitCode === 0,
  });

const probeLinux: Effect.Effect<Sandbox, CannotJudge> = Effect.gen(function* () {
  const [bwrap, env] = [findProgram("bwrap"), findProgram("env")];
  if (bwrap === undefined)
    return yield* unavailable("bubblewrap (bwrap) is not installed.", install);
  const options = "--ro-bind / / --dev /dev --proc /proc --unshare-all --cap-drop ALL".split(" ");
  const tried = yield* attempt(bwrap, ...options, "/bin/sh", "-c", ":").pipe(
    Effect.mapError((error) => unavailable(error.message, install)),
  );
  if (tried.exitCode !== 0) return yield* unavailable(tried.output.trim(), allowNamespaces);
  const shields =
    env !== undefined && (yield* succeeds(env, "--ignore-signal=TERM", "/bin/sh", "-c", ":"));
  return bubblewrap(bwrap, shields ? env : undefined);
});

const probeMacos: Effect.Effect<Sandbox, CannotJudge> = Effect.gen(function* () {
  const fix = "sandbox-exec cannot start inside another sandbox: run Gatecrew from a terminal.";
  const profile = "(version 1) (allow default) (deny network*)";
  const tried = yield* attempt("/usr/bin/sandbox-exec", "-p", profile, "/usr/bin/true").pipe(
    Effect.mapError((error) => unavailable(error.message, fix)),
  );
  return tried.exitCode === 0 ? sandboxExec : yield* unavailable(tried.output.trim(), fix);
});

export const probeSandbox: Effect.Effect<Sandbox, CannotJudge> = Effect.suspend(() => {
  if (process.platform === "linux") return probeLinux;
  if (process.platform === "darwin") return probeMacos;
  return unavailable(
    `there is none for ${process.platform}.`,
    "On Windows, run Gatecrew in WSL 2.",
  );
});
