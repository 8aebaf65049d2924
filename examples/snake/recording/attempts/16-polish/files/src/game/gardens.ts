/** The five gardens. */
import { state } from "../frame/store.ts";
import { type Cell, type Direction, span } from "./grid.ts";

export type PortalColor = "blue" | "orange" | "pink";

export interface Garden {
  name: string;
  hint: string;
  hedges: Set<Cell>;
  portals: Record<Cell, PortalColor>;
  /** More portals, whose colours move on by one with each starfruit. */
  shuffling?: Cell[];
  start: Cell;
  heading: Direction;
  fruit: Cell[];
  /** For a garden with a portal where the banner usually goes. */
  bannerY?: number;
}

const walls = (...lines: Array<[Cell, Cell]>) =>
  new Set(lines.flatMap(([from, to]) => span(from, to)));

export const gardens: Garden[] = [
  {
    name: "Twin Lawns",
    hint: "Steer with arrows, WASD or swipes. Take the portal to reach the starfruit!",
    hedges: walls(["10,0", "10,10"]),
    portals: { "7,3": "blue", "13,7": "blue" },
    start: "2,3",
    heading: "right",
    fruit: ["5,3", "17,7", "4,5", "16,5", "6,7", "15,4"],
  },
  {
    name: "Three Terraces",
    hint: "Matching portals are linked. You come out heading the way you went in.",
    hedges: walls(["6,0", "6,10"], ["14,0", "14,10"]),
    portals: { "3,3": "blue", "10,7": "blue", "10,3": "orange", "17,7": "orange" },
    start: "1,8",
    heading: "up",
    fruit: ["8,5", "18,3", "12,9", "2,7", "19,4", "8,1", "4,6"],
  },
  {
    name: "Four Corners",
    hint: "Eat within 5 cells of leaving a portal for a warp bite: triple points!",
    hedges: walls(["10,0", "10,10"], ["0,5", "20,5"]),
    portals: {
      "7,2": "blue",
      "13,8": "blue",
      "17,8": "orange",
      "17,2": "orange",
      "13,2": "pink",
      "7,8": "pink",
    },
    start: "2,1",
    heading: "right",
    fruit: ["16,9", "19,1", "3,7", "16,3", "19,9", "3,3", "16,1", "4,9"],
  },
  {
    name: "The Vault",
    hint: "The vault is tight. Do not block your own way out.",
    hedges: walls(["6,2", "14,2"], ["6,8", "14,8"], ["6,2", "6,8"], ["14,2", "14,8"]),
    portals: { "3,5": "blue", "10,5": "blue", "17,2": "orange", "17,8": "orange" },
    start: "1,8",
    heading: "up",
    fruit: ["13,4", "19,5", "7,6", "2,1", "13,6", "15,10", "7,4", "4,9", "12,3"],
    bannerY: 130,
  },
  {
    name: "The Shuffle",
    hint: "The middle portals swap colours after every starfruit!",
    hedges: walls(["6,0", "6,10"], ["14,0", "14,10"], ["15,5", "20,5"]),
    portals: { "3,5": "blue", "17,2": "orange", "17,8": "pink" },
    shuffling: ["10,2", "10,5", "10,8"],
    start: "8,8",
    heading: "up",
    fruit: ["2,2", "19,1", "19,9", "4,8", "19,3", "2,8", "19,7", "4,2", "19,1", "2,9"],
    bannerY: 292,
  },
];

export const currentGarden = (): Garden => gardens[state.garden - 1];

/** The starfruit on the board. There is none once the garden is cleared. */
export const fruitCell = (): Cell | undefined => currentGarden().fruit[state.fruit];

const shuffleOrder: PortalColor[] = ["blue", "orange", "pink"];

/** Each portal, with the colour that it has now. */
export function currentPortals(): Map<Cell, PortalColor> {
  const { portals, shuffling = [], fruit } = currentGarden();
  const all = new Map(Object.entries(portals));
  const shift = Math.min(state.fruit, fruit.length - 1);
  for (const [index, color] of shuffleOrder.slice(0, shuffling.length).entries()) {
    all.set(shuffling[(index + shift) % shuffling.length], color);
  }
  return all;
}
