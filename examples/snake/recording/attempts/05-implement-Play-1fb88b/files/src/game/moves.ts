/** Questions about the board. Nothing here changes the state. */
import { state } from "../frame/store.ts";
import { currentGarden, currentPortals, type PortalColor } from "./gardens.ts";
import { ahead, type Cell, type Direction, isOnBoard } from "./grid.ts";
import { rules } from "./tuning.ts";

export interface Warp {
  entry: Cell;
  exit: Cell;
  color: PortalColor;
}

/** One step, which the head takes first and each segment repeats. */
export interface Move {
  from: Cell;
  to: Cell;
  direction: Direction;
  warp?: Warp;
}

export type Obstacle = Exclude<typeof state.cause, "none">;

export function moveFrom(from: Cell, direction: Direction): Move {
  const next = ahead(from, direction);
  const portals = currentPortals();
  const color = portals.get(next);
  const exit = [...portals.keys()].find((cell) => cell !== next && portals.get(cell) === color);
  if (!color || !exit) return { from, to: next, direction };
  return { from, to: ahead(exit, direction), direction, warp: { entry: next, exit, color } };
}

/** What the head would hit on this cell at the next step. A tail that is leaving is no obstacle. */
export function obstacleAt(cell: Cell): Obstacle | undefined {
  if (!isOnBoard(cell)) return "edge";
  if (currentGarden().hedges.has(cell)) return "hedge";
  const staying = state.growth > 0 ? state.snake : state.snake.slice(0, -1);
  return staying.includes(cell) ? "self" : undefined;
}

/** The move through a portal that lies close ahead of the head, with no hedge between. */
export function warpAhead(): Move | undefined {
  let cell = state.snake[0];
  for (let step = 0; step < rules.arrowReach; step++) {
    const move = moveFrom(cell, state.heading);
    if (move.warp) return move;
    if (currentGarden().hedges.has(move.to)) break;
    cell = move.to;
  }
  return undefined;
}

/** The way that the snake will go once its queued turns are taken. */
export const intendedHeading = (): Direction => state.turns.at(-1) ?? state.heading;
