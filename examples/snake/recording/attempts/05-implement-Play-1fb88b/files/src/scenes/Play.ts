import Phaser from "phaser";
import {
  banner,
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
import { feel } from "../game/tuning.ts";

const { width, height, colors } = settings;
const bannerY = 370;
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
    sprite(this, width / 2, height / 2, "play-backdrop");
    layLawn(this);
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
      (phase) => phase === "moving" && this.children.getByName("banner")?.destroy(),
    );
  }

  update(_time: number, delta: number): void {
    this.snake.advance(delta);
    this.run.update(delta);
    this.snake.draw();
  }

  ready(afterCrash: boolean): void {
    this.snake.appear();
    const title = `${state.garden}. ${currentGarden().name}`;
    banner(this, afterCrash ? "Get ready!" : title, "", bannerY);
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
    shake(this, feel.crash.shake, 260);
    sfx(this, "crash");
  }

  cleared(): void {
    this.snake.dissolve();
    banner(this, "Garden clear!", "", bannerY);
    sfx(this, "clear");
  }

  ended(): void {
    go(this, "Result");
  }
}
