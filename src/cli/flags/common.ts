/** The flags that several commands share. */
import { existsSync } from "node:fs";
import { InvalidArgumentError, Option } from "commander";

export interface CommonFlags {
  readonly dir?: string;
  readonly agent?: string;
  readonly baseUrl?: string;
  readonly headless?: boolean;
  readonly json?: boolean;
  readonly junit?: string;
  readonly sandbox?: boolean;
  readonly watch?: boolean;
}

const portNumber = (text: string): number => {
  if (/^\d+$/.test(text) && Number(text) < 2 ** 16) return Number(text);
  throw new InvalidArgumentError("A port is a whole number up to 65535.");
};

/** Refused now, and not after the work that it was to report. */
export const reportFile = (path: string): string => {
  if (!/[\\/]$/.test(path) && !existsSync(`${path}/.`)) return path;
  throw new InvalidArgumentError("That is a folder. Name a file.");
};

export const flags = {
  port: new Option("--port <PORT>", "default: any free one").argParser(portNumber),
  dir: new Option("--dir <DIR>", "the workspace"),
  agent: new Option(
    "--agent <SPEC>",
    "who thinks: claude-code, codex, anthropic:MODEL, openai:MODEL, external or replay:DIR",
  ).env("GATECREW_AGENT"),
  baseUrl: new Option("--base-url <URL>", "the model server's address"),
  headless: new Option("--headless", "plain lines, and never wait for a person"),
  json: new Option("--json", "one JSON document on stdout, all else on stderr"),
  junit: new Option("--junit <FILE>", "also write the result as JUnit XML").argParser(reportFile),
  watch: new Option("--watch", "judge again whenever a file changes"),
  sandbox: new Option("--no-sandbox", "run commands without the sandbox"),
};

/** Collects a repeated `--flag K=V`. */
export const collectPair = (
  pair: string,
  earlier: Readonly<Record<string, string>> = {},
): Record<string, string> => {
  const equals = pair.indexOf("=");
  if (equals < 1) throw new InvalidArgumentError("Write it as NAME=VALUE.");
  return { ...earlier, [pair.slice(0, equals)]: pair.slice(equals + 1) };
};
