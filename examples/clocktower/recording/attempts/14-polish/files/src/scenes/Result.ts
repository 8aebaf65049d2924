/** How an attempt ended: cleared and ranked, the whole game won, or out of lives. */
import Phaser from "phaser";
import { bar, burst, confetti, glow, go, images, label, pop, ring, settings, sfx, sprite, state, watch } from "../frame/index.ts";
import { sunburst } from "../game/brasswork.ts";
import { brass, flicker, glint } from "../game/effects.ts";
import { GearSlot } from "../game/GearSlot.ts";
import { levelOf, levels } from "../game/levels.ts";
import { MenuMouse } from "../game/MenuMouse.ts";
import { arrive, clockRoom, confirmKeys, menuBackdrop, menuButton, plaque, pulse, recess, wakeClock } from "../game/menu.ts";
import { clockTime, isWithinPar, livesLost, startAttempt, tally } from "../game/progress.ts";
import { lives, menus } from "../game/tuning.ts";

const { width, colors } = settings;
const middle = width / 2;

const causes: Record<typeof state.cause, string> = {
  none: "",
  spikes: "The spikes got you.",
  gap: "You fell down the tower.",
  beetle: "A beetle got you.",
  spring: "Your spring ran down.",
};

const faces = {
  cleared: { heading: "Level cleared!", color: colors.text, action: "Next level", levelsOn: 1 },
  won: { heading: "The clock strikes!", color: colors.paleBrass, action: "Play again", levelsOn: 0 },
  lost: { heading: "Out of lives", color: colors.danger, action: "Try again", levelsOn: 0 },
};

function faceOf(): keyof typeof faces {
  if (state.outcome === "lost") return "lost";
  return state.level === levels.length ? "won" : "cleared";
}

export class Result extends Phaser.Scene {
  constructor() {
    super("Result");
  }

  create(): void {
    const face = faceOf();
    const { heading, color, action, levelsOn } = faces[face];
    const { name, parSeconds } = levelOf(state.level);
    const isLost = face === "lost";

    menuBackdrop(this, menus.veil);
    if (face === "won") this.celebrate();
    else if (!isLost) confetti(this, brass, "fx-star").setDepth(-1).setAlpha(0.6);
    arrive(plaque(this, middle, 310, 760, 500).setName("resultPanel"), 0, 0);
    this.addMouse(isLost);
    pop(label(this, middle, 120, heading, "heading", { color }).setName("headingText"), 1.5);
    arrive(label(this, middle, 172, name, "hud", { plain: true }).setName("levelText"), 60, 8);
    const gearsShownMs = this.addGears(isLost);

    this.addMeasures(parSeconds);
    if (face === "cleared") this.addWayOn();

    const time = `Time ${clockTime(state.time)} (par ${clockTime(parSeconds)})`;
    const stats = [time, `Gears ${tally(state.gearsHeld)}`, `Lives lost ${livesLost()}`].join("   ");
    arrive(label(this, middle, 410, stats, "body", { plain: true }).setName("statsText"), 140, 8);
    if (isLost) arrive(label(this, middle, 465, causes[state.cause], "body", { color: colors.paleBrass }).setName("causeText"), 220, 8);
    else this.addRank(gearsShownMs);
    const note = isLost ? "Gears you found are kept." : "Top rank: 3 gears, no life lost, within par";
    arrive(label(this, middle, 522, note, "small", { plain: true }).setAlpha(0.85), 300, 8);

    const delay = menus.resultDelayMs;
    const goOn = () => startAttempt(this, state.level + levelsOn);
    pulse(menuButton(this, 490, 625, action, goOn, { keys: confirmKeys, delay })).setName("mainButton");
    menuButton(this, 790, 625, "Levels", () => go(this, "LevelSelect"), { color: colors.darkBrass, delay }).setName("levelsButton");

    // It is all one small show, so if the attempt is changed under it, it is staged again.
    watch(
      this,
      () => state.outcome !== "none" && [state.outcome, state.level, state.cause, state.rank, state.gearsHeld, state.lives, state.time],
      (attempt, isFirst) => attempt && !isFirst && this.scene.restart(),
    );
  }

  private addMouse(isLost: boolean): void {
    flicker(glow(this, middle, 255, 100, isLost ? colors.danger : colors.accent, isLost ? 0.2 : 0.45)).setDisplaySize(420, 190);
    if (!isLost) sunburst(this, middle, 262, 150, 0.4);
    const mouse = new MenuMouse(this, middle, 257, 1.5);
    pop(mouse, 0.5);
    if (!isLost) {
      this.time.addEvent({ delay: 800, startAt: 400, loop: true, callback: () => mouse.hop(12) });
      return;
    }
    mouse.play("mouse-topple");
    this.tweens.add({ targets: mouse, angle: { from: -3, to: 3 }, duration: 900, ease: "Sine.InOut", yoyo: true, repeat: -1 });
  }

  /** Fills the slots, one by one unless the attempt was lost. Returns when the last is in, in ms. */
  private addGears(isLost: boolean): number {
    const y = 345;
    arrive(recess(this, middle, y, 252, 76), 0, 0);
    let shown = 0;
    const dueMs = () => 250 + shown * menus.resultGearGapMs;
    for (const [index, isHeld] of state.gearsHeld.entries()) {
      const slot = new GearSlot(this, middle + (index - 1) * 76, y, 56, index % 2 ? -1 : 1);
      arrive(slot.setName(`slot-${index + 1}`).setFilled(isHeld && isLost), 0, 0);
      if (!isHeld || isLost) continue;
      const cents = shown * 200;
      this.time.delayedCall(dueMs(), () => {
        pop(slot.setFilled(true), 1.7);
        burst(this, slot.x, y, brass, { count: 10, speed: 240, size: 0.7, texture: "fx-star" });
        sfx(this, "chime", cents);
      });
      shown++;
    }
    return dueMs();
  }

  /** On either side of the gears, what else the rank asks for: the time against par, and the lives left. */
  private addMeasures(parSeconds: number): void {
    const y = 345;
    const [timeX, livesX] = [middle - 240, middle + 240];
    for (const x of [timeX, livesX]) arrive(recess(this, x, y, 204, 76), 0, 0);

    const isGood = isWithinPar();
    const verdict = state.outcome === "lost" ? "Unfinished" : isGood ? "Within par" : "Over par";
    arrive(label(this, timeX, y - 14, verdict, "small", { plain: true, size: 20 }), 100, 0);
    const used = arrive(bar(this, timeX, y + 15, 150, 16, isGood ? colors.accent : colors.copper).setValue(0), 100, 0);
    this.tweens.addCounter({ delay: 200, duration: 600, onUpdate: ({ progress }) => used.setValue((progress * state.time) / parSeconds) });

    for (let life = 0; life < lives.full; life++) {
      const head = sprite(this, livesX + (life - (lives.full - 1) / 2) * 44, y, "life");
      arrive(head.setAlpha(life < state.lives ? 1 : 0.25), 150 + life * 70, 10);
    }
  }

  /** Names the level that the main button leads to. */
  private addWayOn(): void {
    const next = `Up next: ${levelOf(state.level + 1).name}`;
    arrive(label(this, 490, 686, next, "small", { color: colors.paleBrass, size: 20 }), menus.resultDelayMs, 6);
  }

  /** Stamps the rank on, and keeps the top one glinting. */
  private addRank(delay: number): void {
    const y = 465;
    const rank = label(this, middle, y, state.rank, "heading", { color: colors.accent }).setName("rankText").setVisible(false);
    this.time.delayedCall(delay, () => {
      pop(rank.setVisible(true), 1.6);
      sfx(this, "land");
    });
    if (state.rank !== "Master Clockmaker") return;
    const shine = () => glint(this, middle + (Math.random() - 0.5) * rank.width, y - 10, 0.9);
    this.time.addEvent({ delay: 450, startAt: -delay, loop: true, callback: shine });
  }

  /** The tower wakes: bells swing on both sides of the panel, in a rain of sparks. */
  private celebrate(): void {
    sfx(this, "fanfare");
    wakeClock(this);
    const y = clockRoom.floorY - images.bell.size[1] / 2;
    for (const x of [135, width - 135]) {
      flicker(glow(this, x, y, 220, colors.accent, 0.55), 0.5, 600);
      arrive(sprite(this, x, y, "bell").setFlipX(x > middle).play("bell-ring"), 0, 0);
      this.time.addEvent({ delay: 1200, startAt: 1000, loop: true, callback: () => ring(this, x, y, 190, colors.accent).setDepth(-1) });
    }
    const rain = () => confetti(this, brass, "fx-star").setDepth(-1);
    rain();
    this.time.addEvent({ delay: 2200, loop: true, callback: rain });
  }
}
