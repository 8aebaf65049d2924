/** The three hand-made levels. levels/schema.json explains their files. */
import level1 from "../../levels/level-1.json";
import level2 from "../../levels/level-2.json";
import level3 from "../../levels/level-3.json";

export interface Cell {
  column: number;
  row: number;
}

export interface PlatformPlan {
  from: Cell;
  to: Cell;
  startAt: string;
  speed: number;
}

export interface BeetlePlan {
  row: number;
  fromColumn: number;
  toColumn: number;
  startColumn: number;
  speed: number;
}

export interface Level {
  name: string;
  parSeconds: number;
  width: number;
  height: number;
  rows: string[];
  platforms: PlatformPlan[];
  beetles: BeetlePlan[];
}

export const levels: Level[] = [level1, level2, level3];

/** Levels count from 1. */
export const levelOf = (number: number): Level => levels[number - 1];
