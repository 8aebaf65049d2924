/** Finds a JavaScript file's syntax fault, without holding up the process for a large one. */
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { SyntaxFault } from "./data-file.ts";
import { lineAt } from "./files.ts";
import { type ParseFault, parseFault } from "./javascript-parse.ts";

/** Below this many characters, a thread takes longer to start than the parse does. */
const largeText = 1_000_000;

const inThread = async (path: string, text: string, signal: AbortSignal) => {
  const { default: script } = await import("./javascript-thread.ts?script");
  // The process's own flags could make Node take the script for a module.
  const thread = new Worker(script, { eval: true, execArgv: [], workerData: { path, text } });
  const [fault]: Array<ParseFault | undefined> = await once(thread, "message", { signal }).finally(
    () => thread.terminate(),
  );
  return fault;
};

export const javascriptFault = async (
  path: string,
  text: string,
  signal: AbortSignal,
): Promise<SyntaxFault | undefined> => {
  const fault =
    text.length < largeText ? parseFault(path, text) : await inThread(path, text, signal);
  return fault && { message: fault.message, line: lineAt(text, fault.offset) };
};
