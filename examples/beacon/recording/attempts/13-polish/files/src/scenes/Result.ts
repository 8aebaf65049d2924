import Phaser from "phaser";
import {
  button,
  go,
  label,
  motes,
  music,
  panel,
  pop,
  resetState,
  ring,
  settings,
  sprite,
  state,
  vignette,
} from "../frame/index.ts";
import { animate, circlingDrifters, firelight, warmth } from "../game/ambience.ts";
import { GOLD, smoke } from "../game/fx.ts";
import { reveal } from "../game/menu.ts";
import { LAYER, STAGE } from "../game/tuning.ts";

const { colors, width, height } = settings;
const x = width / 2;
const lanternY = 130;
/** A player who is still clicking at moths must not skip the screen. */
const deafMilliseconds = 400;

export class Result extends Phaser.Scene {
  constructor() {
    super("Result");
  }

  create(): void {
    const won = state.outcome === "won";
    music(this, "music");
    sprite(this, x, height / 2, "title-backdrop");
    this.add
      .rectangle(x, height / 2, width, height, colors.background, won ? 0.2 : 0.65)
      .setDepth(LAYER.veil);
    vignette(this, 0.5, colors.outline).setDepth(LAYER.veil);
    if (won) this.addBlazingLantern();
    else this.addDeadLantern();
    reveal(this, [
      panel(this, x, 385, 680, 290),
      ...this.verdict(won),
      ...this.scores(),
      ...this.buttons(),
    ]);
  }

  private addBlazingLantern(): void {
    warmth(this, x, lanternY, 420).setAlpha(0.6);
    firelight(this, x, lanternY, 620, colors.ember, 0.25);
    firelight(this, x, lanternY, 300, colors.accent, 0.65);
    this.add.particles(x, lanternY - 10, "fx-star", {
      angle: { min: -160, max: -20 },
      speed: { min: 130, max: 360 },
      gravityY: 260,
      rotate: { start: 0, end: 240 },
      scale: { start: 0.8, end: 0 },
      lifespan: { min: 1200, max: 2400 },
      frequency: 24,
      tint: [...GOLD, colors.ember],
      blendMode: Phaser.BlendModes.ADD,
    });
    pop(sprite(this, x, lanternY, "lantern"), 0.5);
    ring(this, x, lanternY, 380, colors.flame);
    motes(this, GOLD, { count: 44, fall: -16 });
  }

  private addDeadLantern(): void {
    firelight(this, x, lanternY, 210, colors.moonlight, 0.3);
    pop(sprite(this, x, lanternY, "lantern-out"), 0.8);
    smoke(this, { x, y: lanternY - 45 });
    circlingDrifters(this, x, lanternY, 84);
    motes(this, colors.moonlight, { count: 26, fall: 18 });
  }

  private verdict(won: boolean): Phaser.GameObjects.Text[] {
    const reached = state.wave > STAGE.waves ? "the Moth Queen" : `wave ${state.wave} of ${STAGE.waves}`;
    const [headline, line, color] = won
      ? ["The Light Lives On!", "The Moth Queen is gone. The village sleeps safe.", colors.accent]
      : ["The Lantern Went Out", `You reached ${reached}.`, colors.danger];
    return [
      label(this, x, 295, headline, "heading", { size: 52, color }).setName("resultText"),
      label(this, x, 355, line),
    ];
  }

  private scores(): Phaser.GameObjects.Text[] {
    const score = label(this, x, 420, "", "body", { size: 40 }).setName("scoreText");
    const color = state.newBest ? colors.accent : colors.text;
    const best = label(this, x, 480, "", "body", { size: 28, color }).setName("bestText");
    animate(score, () => score.setText(`Score: ${state.score}`));
    animate(best, (seconds) => {
      best.setText(`${state.newBest ? "New best" : "Best"}: ${state.best}`);
      best.setScale(state.newBest ? 1.05 + 0.05 * Math.sin(seconds * 5) : 1);
    });
    return [score, best];
  }

  private buttons(): Phaser.GameObjects.Container[] {
    let listening = false;
    this.time.delayedCall(deafMilliseconds, () => {
      listening = true;
    });
    const retry = () => {
      if (!listening) return;
      resetState();
      go(this, "Play");
    };
    const leave = () => {
      if (listening) go(this, "Title");
    };
    return [
      button(this, 500, 600, "Retry", retry, { width: 240, keys: ["ENTER"] }).setName("retryButton"),
      button(this, 780, 600, "Title", leave, { width: 240, color: colors.cobble }).setName("titleButton"),
    ];
  }
}
