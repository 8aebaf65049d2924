/** The rules. They work on `state` alone, and tell a listener what there is to show. */
import { state } from "../frame/store.ts";
import { currentGarden, fruitCell, gardens } from "./gardens.ts";
import { ahead, type Cell, type Direction, opposite } from "./grid.ts";
import { intendedHeading, type Move, moveFrom, type Obstacle, obstacleAt } from "./moves.ts";
import { rules } from "./tuning.ts";

export interface Step {
  move: Move;
  grew: boolean;
  /** Milliseconds until the next step, counted from when this one was due. */
  wait: number;
  /** Milliseconds since it was due. */
  late: number;
}

export interface Bite {
  move: Move;
  points: number;
  isWarpBite: boolean;
}

export interface RunListener {
  ready(afterCrash: boolean): void;
  turned(): void;
  refused(): void;
  stepped(step: Step): void;
  ate(bite: Bite): void;
  crashed(): void;
  cleared(): void;
  ended(): void;
}

export class Run {
  /** The snake whose fatal step is being held. Once `state.snake` is replaced, the hold is over. */
  private held?: Cell[];
  /** Milliseconds left of the wait after a pause. */
  private resting = 0;

  constructor(private readonly listener: RunListener) {}

  /** Lays the snake at the garden's start. */
  ready(afterCrash = false): void {
    const { start, heading } = currentGarden();
    state.snake = Array.from({ length: rules.startLength }, (_, at) => ahead(start, heading, -at));
    state.heading = heading;
    state.turns = [];
    state.growth = state.fruit * rules.growthPerFruit;
    state.charge = 0;
    this.enter("ready", rules.readyMs);
    this.listener.ready(afterCrash);
  }

  /** After a pause, gives the player a moment to find the snake. Turns are queued meanwhile. */
  resume(): void {
    if (state.phase === "moving") this.resting = rules.resumeMs;
    if (state.phase === "ready") state.timer = Math.max(state.timer, rules.resumeMs);
  }

  get isResting(): boolean {
    return this.resting > 0;
  }

  steer(direction: Direction): void {
    if (state.phase !== "ready" && state.phase !== "moving") return;
    if (this.isLastChance && this.isSafe(direction)) {
      state.turns = [direction];
      this.listener.turned();
      return;
    }
    const last = intendedHeading();
    if (direction === opposite[last]) {
      this.listener.refused();
      return;
    }
    if (state.phase === "ready") this.enter("moving", 0);
    if (direction === last || this.isLastChance || state.turns.length >= rules.queuedTurns) return;
    state.turns = [...state.turns, direction];
    this.listener.turned();
  }

  update(delta: number): void {
    if (this.isResting) {
      this.resting -= delta;
      return;
    }
    state.timer -= delta;
    const [turn] = state.turns;
    if (this.isLastChance && turn) {
      if (this.isSafe(turn)) state.timer = 0;
      else state.turns = [];
    }
    if (state.timer > 0) return;
    if (state.phase === "ready") state.phase = "moving";
    if (state.phase === "moving") this.step(Math.min(-state.timer, delta));
    else if (state.phase === "crashed") this.afterCrash();
    else this.afterClear();
  }

  private get isLastChance(): boolean {
    return state.phase === "moving" && this.held === state.snake;
  }

  private isSafe(direction: Direction): boolean {
    return !obstacleAt(moveFrom(state.snake[0], direction).to);
  }

  private enter(phase: typeof state.phase, milliseconds: number): void {
    state.phase = phase;
    state.timer = milliseconds;
  }

  private step(late: number): void {
    const [direction = state.heading, ...later] = state.turns;
    state.heading = direction;
    state.turns = later;
    const move = moveFrom(state.snake[0], direction);
    const obstacle = obstacleAt(move.to);
    if (!obstacle) this.advance(move, late);
    else if (this.isLastChance) this.crash(obstacle);
    else {
      this.held = state.snake;
      state.timer = rules.lastChanceMs - late;
    }
  }

  private advance(move: Move, late: number): void {
    const grew = state.growth > 0;
    if (grew) state.growth -= 1;
    state.snake = [move.to, ...(grew ? state.snake : state.snake.slice(0, -1))];
    state.charge = move.warp ? rules.warpCharge : Math.max(0, state.charge - 1);
    const wait = rules.stepMs[state.garden - 1] * (move.warp ? rules.portalWait : 1);
    state.timer = wait - late;
    this.listener.stepped({ move, grew, wait, late });
    if (move.to === fruitCell()) this.eat(move);
  }

  private eat(move: Move): void {
    const isWarpBite = state.charge > 0;
    const points = isWarpBite ? rules.points.warpBite : rules.points.fruit;
    state.score += points;
    state.fruit += 1;
    state.growth += rules.growthPerFruit;
    state.charge = 0;
    this.listener.ate({ move, points, isWarpBite });
    if (fruitCell()) return;
    state.turns = [];
    this.enter("cleared", rules.clearedMs);
    this.listener.cleared();
  }

  private crash(cause: Obstacle): void {
    state.cause = cause;
    state.hearts -= 1;
    state.turns = [];
    state.charge = 0;
    this.enter("crashed", rules.crashedMs);
    this.listener.crashed();
  }

  private afterCrash(): void {
    if (state.hearts > 0) this.ready(true);
    else this.end("lost");
  }

  private afterClear(): void {
    if (state.garden === gardens.length) {
      this.end("won");
      return;
    }
    state.garden += 1;
    state.fruit = 0;
    state.hearts = Math.min(rules.hearts, state.hearts + 1);
    this.ready();
  }

  private end(outcome: "won" | "lost"): void {
    if (state.outcome !== "none") return;
    state.outcome = outcome;
    state.score += state.hearts * rules.points.heart;
    this.listener.ended();
  }
}
