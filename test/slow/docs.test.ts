// Every shell block of the docs, typed into a real shell.
import { it } from "vitest";
import { blocksToRun } from "../docs/shell/lines.ts";
import { typeBlock } from "../docs/shell/reader.ts";
import { noRedis } from "../support/batch.ts";

for (const { page, lines } of blocksToRun) {
  const lacksRedis = noRedis && lines.some(({ command }) => command.includes("redis"));
  it.skipIf(lacksRedis)(`${page}: ${lines[0].command}`, () => typeBlock(lines));
}
