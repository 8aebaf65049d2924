import { createServer } from "node:net";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import { expect, it, onTestFinished } from "vitest";
import { callDoor } from "../../src/workspace/control-socket.ts";
import { folder } from "../support/folder.ts";

async function replyOf(line) {
  const address = join(folder(), "socket");
  const server = createServer((socket) => socket.resume().end(line));
  onTestFinished(() => server.close());
  await new Promise((resolve) => server.listen(address, resolve));
  return Effect.runPromise(Effect.merge(callDoor({ address, secret: "" }, { op: "list" })));
}

it("tells a run that has gone from one whose reply it cannot read", async () => {
  expect(await replyOf("")).toBeUndefined();
  expect(await replyOf('{"reply":"done"}\n')).toEqual({ reply: "done" });
  expect((await replyOf('{"reply":"offers"}\n')).message).toMatch(/another version of Gatecrew/);
});
