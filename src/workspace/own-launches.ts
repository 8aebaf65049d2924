/**
 * Remembers, outside any workspace, how this user launched each run. A journal may have come with
 * someone else's folder, so by itself it cannot say who is paid or where a key goes.
 */
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join } from "node:path";
import type { Launch } from "../protocol/events.ts";
import { digestOfValue } from "./digest.ts";

export const isPaidAgent = (spec: string | undefined): boolean =>
  spec !== undefined && spec !== "external" && !spec.startsWith("replay:");

const needsConsent = ({ agent, thenAgent, baseUrl, sandbox }: Launch): boolean =>
  isPaidAgent(agent) || isPaidAgent(thenAgent) || baseUrl !== undefined || sandbox === false;

const markOf = (choices: ReadonlyArray<unknown>): string => {
  const given = process.env.XDG_STATE_HOME ?? "";
  const state = isAbsolute(given) ? given : join(homedir(), ".local", "state");
  return join(state, "gatecrew", "launches", digestOfValue(choices));
};

export const remember = (choices: ReadonlyArray<unknown>): void => {
  try {
    const mark = markOf(choices);
    mkdirSync(dirname(mark), { recursive: true, mode: 0o700 });
    writeFileSync(mark, "");
  } catch {
    // Without a home to write to, the user is asked for the flags again.
  }
};

export const isRemembered = (choices: ReadonlyArray<unknown>): boolean =>
  existsSync(markOf(choices));

const choicesOf = (run: string, launch: Launch): Array<unknown> => {
  const { agent, thenAgent, baseUrl, budget, sandbox } = launch;
  return [run, agent, thenAgent, baseUrl, budget, sandbox];
};

export const rememberLaunch = (run: string, launch: Launch): void => {
  if (needsConsent(launch)) remember(choicesOf(run, launch));
};

/** Whether this user chose it, or it has nothing that takes their consent. */
export const mayRepeatLaunch = (run: string, launch: Launch): boolean =>
  !needsConsent(launch) || isRemembered(choicesOf(run, launch));
