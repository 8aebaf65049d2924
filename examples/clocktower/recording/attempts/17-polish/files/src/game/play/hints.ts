/** The hint line: one hint at a time, and each only once an attempt. */
import type Phaser from "phaser";
import { css, label, paint, settings, state, watch } from "../../frame/index.ts";
import { hud } from "../tuning.ts";
import { pin } from "./Hud.ts";
import { isSpringLow } from "./Mainspring.ts";

const { colors } = settings;
const line = { x: 690, y: 680, width: 760 };
const fadeMs = 200;

const openingHints = [
  "Run right to the bell. Hold jump to leap higher.",
  "Ride the platforms. Standing still saves your spring.",
  "Jump on beetles to stomp them.",
];
/** At the keys of level 1. */
const keyHints = [
  "Keys rewind your spring and save your place.",
  "Sparks give away hidden gears.",
  "Spikes overhead? Tap jump for a short hop.",
];
const lowHint = "Spring low! Get to a key.";
const keyboardHelp = "Run: arrow keys or A / D | Jump: Space, Up or W | Pause: P | Restart: R";

/** Returns a function that shows words on a dark band for a while, in place of the last. */
function notice(scene: Phaser.Scene, y: number, style: "body" | "small", name: string) {
  const texture = paint(scene, "hint-band", [256, 8], (pen) => {
    const fill = pen.createLinearGradient(0, 0, 256, 0);
    for (const at of [0, 0.14, 0.86, 1]) fill.addColorStop(at, css(colors.outline, at % 1 ? 0.75 : 0));
    pen.fillStyle = fill;
    pen.fillRect(0, 0, 256, 8);
  });
  const band = pin(scene.add.image(line.x, y, texture)).setAlpha(0);
  const words = pin(label(scene, line.x, y, "", style, { wrap: line.width })).setName(name).setAlpha(0);
  const targets = [band, words];
  return (text: string) => {
    words.setText(text);
    band.setDisplaySize(words.width + 150, words.height + 4);
    scene.tweens.killTweensOf(targets);
    scene.tweens.add({ targets, alpha: { from: 0, to: 1 }, duration: fadeMs, hold: hud.hintMs - fadeMs, yoyo: true });
  };
}

export function addHints(scene: Phaser.Scene): void {
  const show = notice(scene, line.y, "body", "hintText");
  const given = new Set<string>();
  const give = (hint: string | undefined) => {
    if (!hint || given.has(hint)) return;
    given.add(hint);
    show(hint);
  };
  give(openingHints[state.level - 1]);
  if (state.level === 1) watch(scene, () => state.checkpoint, (key) => give(keyHints[key - 1]));
  watch(scene, isSpringLow, (isLow) => isLow && give(lowHint));
  if (!scene.game.device.input.touch) notice(scene, line.y - 42, "small", "controlsText")(keyboardHelp);
}
