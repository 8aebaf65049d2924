import { test } from "vitest";
import { expectToHold } from "../game/studio/frame-trial.ts";

/** Cards of 120 by 160 pixels. The state `covered` names all that the tooltip overlaps. */
const table = `
  const card = (name: string, x: number, y: number) =>
    this.add.rectangle(x, y, 120, 160, 0x886644).setName(name).setInteractive({ draggable: true });
  this.input.on("drag", (_: unknown, it: Phaser.GameObjects.Rectangle, x: number, y: number) =>
    it.setPosition(x, y));
  const words = () => "Adds three drops of blue to the brew, and tips two coins.";
  this.events.on("render", () => {
    const note = this.children.getByName("tooltip");
    if (!(note instanceof Phaser.GameObjects.Container)) return;
    const { Container, Text, Rectangle } = Phaser.GameObjects;
    const covered = this.children.list.filter((it) =>
      it !== note && (it instanceof Container || it instanceof Text || it instanceof Rectangle) &&
      it.visible && Phaser.Geom.Intersects.RectangleToRectangle(it.getBounds(), note.getBounds()));
    this.registry.set("covered", covered.map(({ name }) => name));
  });`;

test("a tooltip keeps to its side and the screen, and off buttons and text", () =>
  expectToHold(
    `${table}
    frame.tooltip(card("crowded", 640, 620), words, { side: "above" });
    frame.button(this, 640, 450, "Redraw", () => {}).setName("redraw");
    frame.label(this, 640, 370, "Price: 12 coins").setName("price");
    frame.tooltip(card("edge", 70, 400), words, { side: "left" });
    frame.tooltip(card("corner", 1090, 90), words, { side: "right", wrap: 60, size: 14 });
    frame.tooltip(card("free", 1040, 600), words, { size: 30, wrap: 400 });
    const late = frame.button(this, 1040, 420, "Late", () => {}).setVisible(false);
    this.input.keyboard?.on("keydown-SPACE", () => late.setVisible(true));`,
    `
  - name: it finds room
    steps:
      - hover: { name: crowded }
      - wait: 0.3
      - screenshot: crowded
      - expect: { text: Adds three drops, state: { covered: [] } }
      - hover: { name: edge }
      - expect: { objects: { tooltip: { count: 1, x: { min: 160, max: 400 } } }, state: { covered: [] } }
      - hover: { name: corner }
      - expect: { objects: { tooltip: { width: { max: 104 }, y: { min: 130 } } }, state: { covered: [] } }
      - hover: { name: free }
      - expect: { objects: { tooltip: { x: 1040, y: { max: 480 }, width: { min: 380 }, height: { min: 100 } } } }
      - press: Space
      - expect: { text: [Late, Adds three drops], state: { covered: [] } }
      - hover: { x: 640, y: 100 }
      - expect: { objects: { tooltip: { count: 0 } } }`,
  ));

test("a tooltip is its true size and beside its target under a moved camera", () =>
  expectToHold(
    `${table}
    this.cameras.main.setScroll(2000, 0).setZoom(2);
    frame.tooltip(card("far", 2640, 400), words, { side: "right" });
    frame.tooltip(card("pinned", 400, 400).setScrollFactor(0), () => "Pinned");`,
    `
  - name: it is beside each
    steps:
      - hover: { name: far }
      - wait: 0.3
      - screenshot: zoomed
      - expect: { objects: { tooltip: { x: { min: 760, max: 800 }, y: 400, width: { max: 344 } } } }
      - hover: { name: pinned }
      - expect: { text: Pinned, objects: { tooltip: { x: 400 } } }`,
  ));

test("a finger gets a tooltip by a tap or a rest, and still drags and presses", () =>
  expectToHold(
    `${table}
    frame.tooltip(card("card", 300, 500), words);
    const buy = frame.button(this, 900, 500, "Buy", () => { frame.state.score += 1; }).setName("buy");
    frame.tooltip(buy, () => "Stale");
    frame.tooltip(buy, () => "Costs five");
    const sell = frame.button(this, 900, 200, "Sell", () => { frame.state.score -= 1; }).setName("sell");
    frame.tooltip(sell, () => "");`,
    `
  - name: a tap explains until the next touch
    steps:
      - tap: { name: card }
      - wait: 1
      - screenshot: tapped
      - expect: { text: Adds three drops }
      - tap: { x: 640, y: 100 }
      - expect: { objects: { tooltip: { count: 0 } } }
  - name: a drag explains nothing
    steps:
      - drag: { from: { name: card }, to: { x: 600, y: 300 }, touch: true, seconds: 1 }
      - expect: { objects: { card: { x: 600 } }, not: { shown: Adds three drops } }
  - name: a rest explains a button, and a tap presses it
    steps:
      - hold: { touch: { name: buy }, seconds: 1, until: { text: Costs five } }
      - wait: 0.2
      - expect: { text: Costs five, state: { score: 0 } }
      - tap: { name: buy }
      - expect: { state: { score: 1 }, objects: { tooltip: { count: 0 } } }
  - name: a slow tap presses a button that has nothing to explain
    steps:
      - hold: { touch: { name: sell }, seconds: 1 }
      - until: { state: { score: -1 } }`,
  ));
