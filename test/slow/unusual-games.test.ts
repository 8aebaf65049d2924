// Games that lean on what the driver replaces or leaves out, and a browser that misbehaves.
import { createSocket } from "node:dgram";
import { once } from "node:events";
import * as Effect from "effect/Effect";
import { describe, expect, it } from "vitest";
import { makePool } from "../../src/browser/pool.ts";
import { folderFiles } from "../../src/browser/site.ts";
import { run } from "../support/effect.ts";
import { folder } from "../support/folder.ts";
import { contracts, gameFiles, reasons, sharedVerifier } from "../support/phaser-games.ts";

const { check } = await sharedVerifier();

const game = (create, files = {}) =>
  folder({
    ...gameFiles({
      Play: { create: `const set = (key, value) => this.registry.set(key, value); ${create}` },
    }),
    ...files,
  });

async function failuresOf(create, steps, files = {}) {
  const root = game(create, { ...files, ...contracts({ scenarios: [{ name: "it", steps }] }) });
  return (await check("game_scenarios", root, { controls: false })).failures;
}

const withPool = (work) => run(Effect.scoped(Effect.flatMap(makePool({ hangSeconds: 30 }), work)));

describe("a sound game is not rejected", () => {
  it("for a layer's depths, the renderer's events or a recorder of its sound", async () => {
    const create = `const layer = this.add.layer();
      for (const depth of [5, 1]) {
        const card = this.add.rectangle(50, 50, 60, 60, 0xffffff).setInteractive();
        layer.add(card.on("pointerdown", () => set("clicked", depth)));
        card.setDepth(depth);
      }
      this.renderer.once("postrender", () => set("drawn", true));
      this.sound.masterVolumeNode.connect(this.sound.context.createMediaStreamDestination());`;
    const steps = [{ click: { x: 50, y: 50 } }, { expect: { state: { clicked: 5, drawn: true } } }];
    expect(await failuresOf(create, steps)).toEqual([]);
  });

  it("for the real time that a worker or a module takes", async () => {
    const create = `this.input.keyboard.on("keydown-A", () => {
      const worker = new Worker("worker.js");
      worker.onmessage = async ({ data }) => set("level", (await import(data)).default);
      worker.postMessage("./level.js");
    });`;
    const files = {
      "worker.js": "onmessage = ({ data }) => setTimeout(() => postMessage(data), 300);",
      "level.js": "export default 7;",
    };
    const steps = [{ press: "KeyA" }, { until: { state: { level: 7 } } }];
    expect(await failuresOf(create, steps, files)).toEqual([]);
  });
});

it("random play meets an error that only the renderer throws", async () => {
  const create = `this.add.text(8, 8, "Hello there");
    this.textures.createCanvas("tile", 8, 8);
    this.add.image(50, 50, "tile");
    this.time.delayedCall(7000, () => this.textures.remove("tile"));`;
  const { failures } = await check("game_explore", game(create), { seconds: 10 });
  expect(reasons(failures)).toEqual([expect.stringContaining("The game threw TypeError")]);
});

it("a page sends no WebRTC packet", async () => {
  const socket = createSocket("udp4").bind(0, "127.0.0.1");
  await once(socket, "listening");
  const packets = [];
  socket.on("message", (packet) => packets.push(packet));
  const create = `const urls = "stun:127.0.0.1:${socket.address().port}";
    const peer = new RTCPeerConnection({ iceServers: [{ urls }] });
    peer.onicecandidate = ({ candidate }) => set("found", candidate !== null);
    peer.createDataChannel("chat");
    peer.setLocalDescription();`;
  const steps = [{ until: { state: { found: false }, within: 1800 } }];
  const failures = await failuresOf(create, steps);
  socket.close();
  expect({ failures, packets }).toEqual({ failures: [], packets: [] });
});

it("a run whose browser dies is played again in a new one", async () => {
  const source = { version: "mortal", files: folderFiles(game("")) };
  let attempts = 0;
  const script = async (session) => {
    if (++attempts === 1) await session.tab.home.devtools.browser.send("Browser.close");
    await session.step({ wait: 1 });
  };
  const { frames } = await withPool((pool) => pool.play(source, {}, script));
  expect({ attempts, frames }).toEqual({ attempts: 2, frames: 60 });
});
