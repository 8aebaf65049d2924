import { test } from "vitest";
import { expectToHold, probing } from "../game/studio/frame-trial.ts";

const white = "this.add.rectangle(640, 360, 1280, 720, 0xffffff);";

test("a squash may be uneven, a bar thin, and a button a subclass that keeps its edge", () =>
  expectToHold(
    `${white}
    const block = this.add.rectangle(300, 300, 100, 100, 0x0000ff);
    for (const [index, height] of [2, 4, 6, 8, 11, 12, 22].entries())
      frame.bar(this, 640, 100 + 40 * index, 200, height, 0x00ff00).setValue(0.5);
    class Tab extends frame.Button { readonly color = 1; readonly face = 2; }
    const tab = this.add.existing(new Tab(this, "Tab", () => {})).setPosition(640, 500);
    frame.label(this, 1000, 100, "Is one: " + (tab instanceof frame.Button));
    tab.setEnabled(false).setColor(0xff0000);
    this.input.keyboard?.on("keydown-SPACE", () => {
      frame.squash(block, { y: 0.4 }, { milliseconds: 60000 });
      tab.setEnabled(true);
    });
    ${probing({
      top: [300, 290],
      foot: [300, 345],
      side: [355, 340],
      fill: [580, 178],
      track: [700, 180],
      edge: [640, 466],
      face: [540, 500],
    })}`,
    `
  - name: each is drawn as asked
    steps:
      - wait: 0.2
      - screenshot: before
      - expect: { text: "Is one: true", state: { top.r: 0, fill.g: { min: 220 }, track.g: { max: 80 } } }
      - expect: { state: { edge.r: { max: 80 }, face.g: { min: 120, max: 180 } } }
      - press: Space
      - wait: 0.2
      - screenshot: after
      - expect: { state: { top.r: 255, foot.r: 0, side.r: 255, face.r: { min: 220 }, face.g: { max: 60 } } }`,
  ));

const tables = `import type { Look } from "../frame/sprites.ts";
export const looks: Partial<Record<string, Look>> = {
  star: { halo: { color: 0xff0000, radius: 90, alpha: 1, additive: false }, shadow: { below: 120, width: 90 } },
};
export const volumes: Partial<Record<string, number>> = {};
export const skin: { button?: string; panel?: string } = {};
`;

test("a halo and a shadow show in a container, and change neither its size nor its children", () =>
  expectToHold(
    `${white}
    const star = frame.sprite(this, 0, 0, "star");
    const inner = this.add.container(0, 0, [this.add.rectangle(0, 0, 100, 100, 0xffffff), star]);
    this.add.container(400, 300, [inner]).setScale(2).setName("card");
    this.events.on("update", () => this.registry.set("children", inner.length));
    this.input.keyboard?.on("keydown-SPACE", () => inner.remove(star.setPosition(900, 300)));
    ${probing({ halo: [480, 300], shadow: [400, 540], outside: [940, 300] })}`,
    `
  - name: they follow it in and out
    steps:
      - wait: 0.2
      - screenshot: inside
      - expect: { state: { halo.g: { max: 220 }, shadow.r: { max: 200 }, outside.g: 255, children: 2 } }
      - expect: { objects: { card: { width: 200, height: 200 } } }
      - press: Space
      - until: { state: { halo.g: 255, shadow.r: 255, outside.g: { max: 220 } }, within: 0.3 }`,
    { "src/presentation/tables.ts": tables },
  ));
