// A reader who types a shell block of the docs, line by line, in a folder of their own.
import { expect } from "vitest";
import { hireCrew } from "./crew.ts";
import { machine } from "./machine.ts";
import { props, standIns, strayIn } from "./props.ts";
import { openShell } from "./shell.ts";
import { wayOf } from "./ways.ts";

/** Why a line cannot be run, if it cannot. */
export function obstacleTo(command) {
  const stray = strayIn(command);
  if (stray) return `${stray} needs a stand-in in test/docs/shell/props.ts`;
  return wayOf(command) ? undefined : "It needs a way to be run in test/docs/shell/ways.ts";
}

async function newReader() {
  const { env, ...crew } = await hireCrew();
  const reader = { ...crew, ...openShell({ ...machine(), ...env }), atEnd: [] };
  const missing = new Set(props);
  reader.prepare = async (command) => {
    for (const prop of missing) {
      const [pattern, place] = prop;
      if (pattern.test(command) && missing.delete(prop)) await place(reader, command);
    }
  };
  /** Runs a line that the page assumes to have been run. */
  reader.earlier = async (command, code) => {
    await reader.prepare(command);
    await reader.run(command, code);
  };
  return reader;
}

export async function typeBlock(lines) {
  const reader = await newReader();
  for (const { typed, command } of lines) {
    expect(obstacleTo(command), command).toBeUndefined();
    await reader.prepare(command);
    let line = typed;
    for (const [words, standIn] of Object.entries(standIns))
      if (command.includes(words)) line = line.replace(words, await standIn(reader));
    const [, way] = wayOf(command);
    await way(reader, line);
  }
  for (const stop of reader.atEnd) await stop();
}
