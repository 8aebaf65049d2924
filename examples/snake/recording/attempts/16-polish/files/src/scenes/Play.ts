import Phaser from "phaser";
import {
  burst,
  floatText,
  go,
  motes,
  music,
  pausable,
  ring,
  settings,
  sfx,
  shake,
  sprite,
  state,
  vignette,
  watch,
} from "../frame/index.ts";
import { addMoonlight, flickerLanterns, lanterns } from "../game/ambience.ts";
import { announce, dismissAnnouncement } from "../game/announce.ts";
import { addExitArrow } from "../game/exitArrow.ts";
import { GardenView } from "../game/GardenView.ts";
import { currentGarden, fruitCell } from "../game/gardens.ts";
import { centreOf } from "../game/grid.ts";
import { addHud } from "../game/hud.ts";
import { layLawn } from "../game/lawn.ts";
import { layers } from "../game/layers.ts";
import { type Bite, Run, type RunListener, type Step } from "../game/Run.ts";
import { SnakeView } from "../game/SnakeView.ts";
import { listenForSteering } from "../game/steering.ts";
import { board, feel } from "../game/tuning.ts";

const { width, height, colors } = settings;
/** Keeps floating text inside the screen. */
const floatMargin = 150;

/** Runs the rules, and gives each of their events its sound and motion. */
export class Play extends Phaser.Scene implements RunListener {
  private run!: Run;
  private garden!: GardenView;
  private snake!: SnakeView;

  constructor() {
    super("Play");
  }

  create(): void {
    pausable(this);
    music(this, "music");
    const backdrop = sprite(this, width / 2, height / 2, "play-backdrop");
    flickerLanterns(this, lanterns.play);
    layLawn(this);
    addMoonlight(this, backdrop);
    motes(this, colors.stone, { count: 16, size: 0.8 }).setDepth(layers.light);
    vignette(this, 0.25, colors.outline);

    state.outcome = "none";
    this.garden = new GardenView(this);
    this.snake = new SnakeView(this);
    this.run = new Run(this);
    this.run.ready();
    this.snake.draw();
    addExitArrow(this);
    addHud(this);
    listenForSteering(this, (direction) => this.run.steer(direction));
    watch(
      this,
      () => state.phase,
      (phase) => phase === "moving" && dismissAnnouncement(this),
    );
    const { RESUME, SHUTDOWN } = Phaser.Scenes.Events;
    const resume = () => this.run.resume();
    this.events.on(RESUME, resume).once(SHUTDOWN, () => this.events.off(RESUME, resume));
  }

  update(_time: number, delta: number): void {
    this.snake.advance(delta, this.run.isResting);
    this.run.update(delta);
    this.snake.draw();
  }

  ready(afterCrash: boolean): void {
    this.snake.appear();
    const title = `${state.garden}. ${currentGarden().name}`;
    announce(this, afterCrash ? "Get ready!" : title);
  }

  turned(): void {
    sfx(this, "turn");
  }

  refused(): void {
    this.snake.refuse();
  }

  stepped(step: Step): void {
    this.snake.step(step);
    if (!step.move.warp) return;
    this.garden.warp(step.move.warp);
    sfx(this, "warp");
  }

  ate({ move, points, isWarpBite }: Bite): void {
    const { x, y } = centreOf(move.to);
    const cents = (state.fruit - 1) * feel.eating.centsPerFruit;
    this.garden.eatFruit(move, isWarpBite ? feel.warpBite.sparks : feel.eating.sparks);
    this.snake.swallow();
    sfx(this, isWarpBite ? "warp-bite" : "eat", cents);
    if (isWarpBite) {
      const inside = Phaser.Math.Clamp(x, floatMargin, width - floatMargin);
      floatText(this, inside, y - 30, `Warp bite! +${points}`, colors.accent);
      ring(this, x, y, feel.warpBite.ring, colors.accent);
      shake(this, feel.warpBite.shake);
    } else {
      floatText(this, x, y - 30, `+${points}`, colors.text);
    }
    if (currentGarden().shuffling && fruitCell()) sfx(this, "shuffle");
  }

  crashed(): void {
    this.snake.crash();
    if (state.cause === "hedge") this.garden.rustle(state.snake[0], 3 * board.cell);
    shake(this, feel.crash.shake, 260);
    sfx(this, "crash");
  }

  cleared(): void {
    this.snake.dissolve();
    this.garden.rustle(state.snake[0]);
    const { x, y } = announce(this, "Garden clear!", colors.accent);
    const sparks = { count: 40, speed: 720, texture: "fx-star" };
    burst(this, x, y, [colors.accent, colors.text], sparks);
    sfx(this, "clear");
  }

  ended(): void {
    go(this, "Result");
  }
}
