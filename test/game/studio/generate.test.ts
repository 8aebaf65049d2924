// The image API is a scripted server on loopback.
import { once } from "node:events";
import { readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { Resvg } from "@resvg/resvg-js";
import * as Effect from "effect/Effect";
import { PNG } from "pngjs";
import { expect, onTestFinished, test } from "vitest";
import { generateImage } from "../../../src/game/studio/art/generate.ts";
import { svgOf } from "../../../src/game/studio/art/raster.ts";
import { BudgetSpent } from "../../../src/protocol/errors.ts";
import { read } from "../../support/crew.ts";
import { run } from "../../support/effect.ts";
import { folder } from "../../support/folder.ts";
import { check, lines, tinyGame } from "./game-folder.ts";

const key = "made-up-image-key-1234";
const ring = '<circle cx="90" cy="160" r="50" fill="none" stroke="#20c040" stroke-width="30"/>';
const painting = (ground) => {
  const svg = svgOf([256, 256], `<rect width="256" height="256" fill="${ground}"/>${ring}`);
  const data = [
    {
      b64_json: new Resvg(svg, { font: { loadSystemFonts: false } })
        .render()
        .asPng()
        .toString("base64"),
    },
  ];
  return [200, { created: 1, data, usage: { input_tokens: 50, output_tokens: 4000 } }];
};

async function studio([status, body], { model = "gpt-image-1", maySpend = Effect.void } = {}) {
  const [requests, usages] = [[], []];
  const server = createServer(async (request, response) => {
    requests.push({
      url: request.url,
      key: request.headers.authorization,
      ...(await json(request)),
    });
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const tool = generateImage(
    { prices: { "gpt-image-1": { input: 5, output: 40 } } },
    {
      GATECREW_IMAGE_MODEL: model,
      GATECREW_IMAGE_KEY: key,
      GATECREW_IMAGE_URL: `http://127.0.0.1:${server.address().port}/v1`,
    },
  );
  const attempt = {
    directory: tinyGame(),
    evidenceDirectory: folder(),
    mayWrite: (path) => !path.includes("star"),
    maySpend: () => maySpend,
    spent: (usage) => Effect.sync(() => usages.push(usage)),
  };
  const paint = (image) => run(Effect.merge(tool.run({ key: image, subject: "A ring." }, attempt)));
  return { root: attempt.directory, requests, usages, paint };
}

test("it is off until a model is named, whatever other keys there are", () => {
  expect(generateImage({}, { OPENAI_API_KEY: key, GATECREW_IMAGE_KEY: key }).isOff).toBe(true);
});

test("a sprite is cut out of a rough magenta, centred, paid for and accepted", async () => {
  const { root, requests, usages, paint } = await studio(painting("#e626d2"));
  rmSync(join(root, "assets/source/art/jar.svg"));
  expect((await paint("jar")).images).toHaveLength(1);
  const prompt = expect.stringMatching(/A ring.*Flat shapes.*magenta/s);
  expect(requests).toEqual([
    {
      url: "/v1/images/generations",
      key: `Bearer ${key}`,
      model: "gpt-image-1",
      n: 1,
      size: "1024x1024",
      prompt,
    },
  ]);
  expect(usages).toMatchObject([{ output: 4000, usd: 0.16025 }]);
  const { data, width } = PNG.sync.read(readFileSync(join(root, "assets/source/art/jar.png")));
  const at = (x, y) => [...data.subarray((y * width + x) * 4).subarray(0, 4)];
  expect([at(4, 4)[3], at(96, 96)[3], at(20, 96)]).toEqual([0, 0, [0x20, 0xc0, 0x40, 255]]);
  const fringe = data.filter(
    (alpha, index) => index % 4 === 3 && alpha > 64 && data[index - 3] > data[index - 2],
  );
  expect(fringe.length).toBe(0);
  expect(lines(await check("game_asset_batch", root, { batch: "art" }))).toEqual([]);
});

test("a backdrop fills its size, and leaves the artist's drawing alone", async () => {
  const { root, requests, paint } = await studio(painting("#123456"), { model: "dall-e-3" });
  const drawing = read(root, "assets/source/art/sky.svg");
  await paint("sky");
  expect(requests).toMatchObject([{ size: "1792x1024", response_format: "b64_json" }]);
  const { data, width, height } = PNG.sync.read(
    readFileSync(join(root, "assets/source/art/sky.png")),
  );
  expect([width, height, data[4 * (width * 360 + 4) + 3]]).toEqual([1280, 720, 255]);
  expect(read(root, "assets/source/art/sky.svg")).toBe(drawing);
});

test.each([
  ["no plain background", painting("#123456"), "ToolError", /cannot be cut out/],
  ["no picture", [200, { data: [{ b64_json: "AAAA" }] }], "ToolError", /no PNG or JPEG/],
  ["a refusal", [400, { error: { message: "Not allowed." } }], "ToolError", /400 Not allowed/],
  ["a wrong key", [401, { error: { message: `Bad ${key}` } }], "CannotJudge", /\[key\]\nCheck/],
])("a reply with %s writes nothing", async (_, reply, _tag, words) => {
  const { root, paint } = await studio(reply);
  expect(await paint("jar")).toMatchObject({ _tag, message: expect.stringMatching(words) });
  expect(read(root, "assets/source/art/jar.png")).toBeUndefined();
});

test("nothing is asked for another's image, past three tries or past the budget", async () => {
  const { requests, paint } = await studio([500, {}]);
  expect((await paint("star")).message).toMatch(/You have no image "star"/);
  for (const _ of [1, 2, 3]) await paint("jar");
  expect([(await paint("jar")).message, requests.length]).toEqual([
    expect.stringMatching(/3 tries/),
    3,
  ]);
  const broke = await studio([500, {}], { maySpend: new BudgetSpent({ message: "Spent." }) });
  expect([(await broke.paint("jar")).message, broke.requests]).toEqual(["Spent.", []]);
});
