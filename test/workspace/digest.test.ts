import { createHash, randomBytes } from "node:crypto";
import { join } from "node:path";
import { expect, test } from "vitest";
import { digestOf, digestOfFile, digestOfValue } from "../../src/workspace/digest.ts";
import { folder } from "../support/folder.ts";

const chunk = 256 * 1024;

test.each([0, 1, chunk - 1, chunk, chunk + 1, 2 * chunk])(
  "a file of %i bytes is read whole",
  (size) => {
    const bytes = randomBytes(size);
    expect(digestOfFile(join(folder({ a: bytes }), "a"))).toBe(
      createHash("sha256").update(bytes).digest("hex"),
    );
  },
);

test("a value's digest is that of its JSON with the keys in order, whatever they are named", () => {
  const value = JSON.parse('{"b":[{"y":1,"x":2}],"__proto__":3,"a":null}');
  expect(digestOfValue(value)).toBe(digestOf('{"__proto__":3,"a":null,"b":[{"x":2,"y":1}]}'));
});
