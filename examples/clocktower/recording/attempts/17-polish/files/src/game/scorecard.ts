/** What Result gives the player to chase: which conditions of the top rank were met, the best time and the record. */
import type Phaser from "phaser";
import { burst, css, label, paint, pop, settings, state } from "../frame/index.ts";
import { bestTime, latestGain } from "./bestTimes.ts";
import { disc } from "./brasswork.ts";
import { brass } from "./effects.ts";
import { arrive } from "./menu.ts";
import { clockTime, topRankConditions } from "./progress.ts";
import { ranks } from "./tuning.ts";

const { colors } = settings;

/** Stamps a tick or a cross. */
export function stamp(scene: Phaser.Scene, x: number, y: number, isMet: boolean, delay: number) {
  const texture = paint(scene, `stamp-${isMet}`, [40, 40], (pen) => {
    disc(pen, 20, 20, 19, css(colors.outline));
    disc(pen, 20, 20, 16, css(isMet ? colors.verdigris : colors.danger));
    Object.assign(pen, { lineWidth: 4.5, lineCap: "round", lineJoin: "round", strokeStyle: css(isMet ? colors.outline : colors.text) });
    pen.stroke(new Path2D(isMet ? "M12 21l6 6l10-13" : "M14 14l12 12M26 14l-12 12"));
  });
  const mark = scene.add.image(x, y, texture).setData("met", isMet).setVisible(false);
  scene.time.delayedCall(delay, () => pop(mark.setVisible(true), 2));
  return mark;
}

/** A small heading over a time, with a remark under it. */
function addFigure(scene: Phaser.Scene, x: number, y: number, name: string, [heading, time, remark]: string[], isFeat: boolean): void {
  const color = isFeat ? colors.paleBrass : colors.text;
  const title = label(scene, x, y - 35, heading, "body", { color, size: 22, plain: true }).setName(`${name}Heading`);
  const figure = label(scene, x, y, time, "hud", { color: isFeat ? colors.accent : colors.text, size: 32, plain: true });
  const parts = [title, figure.setName(`${name}Text`)];
  if (remark) parts.push(label(scene, x, y + 34, remark, "small", { color, plain: true }));
  for (const part of parts) arrive(part, 200, 0);
  if (!isFeat) return;
  const cheer = () => {
    pop(title, 1.3);
    burst(scene, x, y, brass, { count: 10, speed: 260, size: 0.6, texture: "fx-star" });
  };
  scene.time.addEvent({ delay: 1800, startAt: 1200, loop: true, callback: cheer });
}

export function addBestTime(scene: Phaser.Scene, x: number, y: number): void {
  const best = clockTime(bestTime(state.level) ?? state.time);
  const gain = latestGain();
  addFigure(scene, x, y, "best", gain > 0 ? ["New best!", best, `${gain} s faster`] : ["Your best time", best], gain > 0);
}

/** What is left to do: whatever the top rank still needs, and after that the record. */
export function addTarget(scene: Phaser.Scene, x: number, y: number): void {
  if (state.rank === "Master Clockmaker") {
    const record = ranks.recordSeconds[state.level - 1];
    const isBeaten = Math.floor(state.time) < record;
    return addFigure(scene, x, y, "record", [isBeaten ? "Record beaten!" : "Record to beat:", clockTime(record), "at top rank"], isBeaten);
  }
  const { par, gears, lives } = topRankConditions();
  const missed = [!par && "Beat par", !gears && "Find every gear", !lives && "Lose no life"].filter(Boolean);
  if (missed.length === 0) return;
  arrive(label(scene, x, y - 35, "For the top rank:", "body", { size: 22, plain: true }), 200, 0);
  const style = { color: colors.paleBrass, size: missed.length > 2 ? 18 : 22, plain: true };
  arrive(label(scene, x, y - 19, missed.join("\n"), "body", style).setOrigin(0.5, 0).setName("missedText"), 200, 0);
}
