import Phaser from "phaser";
import { go, pausable, recordScore, sfx, state } from "../frame/index.ts";
import { rumble } from "../game/feedback.ts";
import { Hints } from "../game/hints.ts";
import { addHud } from "../game/hud.ts";
import { PlayerInput } from "../game/input.ts";
import { musicOnFirstInput } from "../game/menu.ts";
import { Stages } from "../game/stages.ts";
import { ending, points, shakes } from "../game/tuning.ts";
import { Village } from "../game/village.ts";
import { World } from "../game/world.ts";

/** After a hitch, nothing may leap so far that it passes through something else. */
const longestStep = 0.06;

export class Play extends Phaser.Scene {
  private village!: Village;
  private controls!: PlayerInput;
  private hints!: Hints;
  private world!: World;
  private stages!: Stages;

  constructor() {
    super("Play");
  }

  create(): void {
    this.village = new Village(this);
    this.controls = new PlayerInput(this);
    this.hints = new Hints(this);
    this.world = new World(this, this.controls, this.hints);
    this.stages = new Stages(this, this.world, this.village);
    addHud(this, {
      mothsLeft: () => this.stages.mothsLeft,
      dashCharge: () => this.world.lamplighter.dashCharge,
    });
    pausable(this);
    musicOnFirstInput(this);
  }

  update(_time: number, delta: number): void {
    const seconds = Math.min(delta / 1000, longestStep);
    this.controls.step(seconds);
    if (state.phase === "ending") return;
    this.world.step(seconds);
    if (this.world.queen && state.queenHealth <= 0) this.win();
    else if (state.light <= 0) this.lose();
    else this.stages.step(seconds);
  }

  private win(): void {
    state.score += points.win + points.perLightLeft * state.light;
    this.end("won");
    this.world.lantern.blaze();
    sfx(this, "win");
  }

  private lose(): void {
    this.end("lost");
    this.world.lantern.goOut();
    this.village.darken();
    rumble(this, shakes.lose);
    sfx(this, "lose");
  }

  private end(outcome: "won" | "lost"): void {
    state.phase = "ending";
    state.outcome = outcome;
    state.newBest = recordScore(state.score);
    this.world.halt(outcome === "won");
    this.stages.halt();
    this.hints.fadeOut();
    this.time.delayedCall(ending[outcome] * 1000, () => go(this, "Result"));
  }
}
