import Phaser from "phaser";
import { go, motes, music, pausable, recordScore, settings, sfx, sprite, state, vignette } from "../frame/index.ts";
import { banner, controlsHint } from "../game/banner.ts";
import { Hud } from "../game/Hud.ts";
import { LAYER, POINTS, STAGE } from "../game/tuning.ts";
import { World } from "../game/World.ts";

const { colors, width, height } = settings;
const waveHints = [
  "Drifters! Click to throw sparks",
  "Zig-zaggers are fast",
  "Armoured moths take three hits",
];
/** After a slow frame, nothing jumps further than it would in this many seconds. */
const longestStep = 0.05;

/** The order of the night: three waves with breaks, the Queen, and the ending. */
export class Play extends Phaser.Scene {
  private world!: World;
  private hud!: Hud;

  constructor() {
    super("Play");
  }

  create(): void {
    pausable(this);
    music(this, "music");
    sprite(this, width / 2, height / 2, "play-backdrop");
    // Under the actors, which are never darkened.
    vignette(this, 0.25, colors.outline).setDepth(LAYER.veil);
    motes(this, [colors.moonlight, colors.accent], { count: 18 }).setDepth(LAYER.marks);
    this.world = new World(this);
    this.hud = new Hud(this);
    if (state.wave === 1) controlsHint(this);
    this.startStage();
  }

  update(_time: number, delta: number): void {
    const dt = Math.min(delta / 1000, longestStep);
    this.world.step(dt);
    if (state.phase === "queen" && state.queenHealth <= 0) this.win();
    else if (state.phase !== "ending" && state.light <= 0) this.lose();
    else if (state.phase === "wave" && this.world.waveIsOver) this.takeBreak();
    this.hud.step(dt);
  }

  private startStage(): void {
    if (state.wave > STAGE.waves) {
      state.phase = "queen";
      banner(this, "The Moth Queen", "Hit her five times to break her dive", colors.dust);
      this.world.startQueen();
    } else {
      state.phase = "wave";
      banner(this, `Wave ${state.wave}`, waveHints[state.wave - 1]);
      sfx(this, "bell");
      this.world.startWave();
    }
  }

  private takeBreak(): void {
    state.phase = "break";
    state.score += POINTS.wave;
    banner(this, "Wave cleared", `+${POINTS.wave}`, colors.flame);
    this.world.lantern.blaze();
    sfx(this, "bell", 1200);
    this.time.delayedCall(STAGE.breakSeconds * 1000, () => {
      if (state.phase !== "break") return;
      state.wave += 1;
      this.startStage();
    });
  }

  private win(): void {
    state.score += POINTS.queen + POINTS.perLight * state.light;
    this.world.routEnemies();
    this.world.lantern.blaze();
    sfx(this, "win");
    this.end("won");
  }

  private lose(): void {
    state.queenAction = "none";
    this.world.lantern.goOut();
    sfx(this, "lose");
    this.end("lost");
  }

  private end(outcome: "won" | "lost"): void {
    state.phase = "ending";
    state.outcome = outcome;
    state.newBest = recordScore(state.score);
    this.time.delayedCall(STAGE.endingSeconds * 1000, () => go(this, "Result"));
  }
}
