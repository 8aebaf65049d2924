/** Which cells of a grid level a player can get to. It errs on the side of the player. */

export type Cell = readonly [column: number, row: number];

/** A moving platform, a lift or a portal: it takes a player who gets to `from` to `to`. */
export interface Ride {
  readonly from: Cell;
  readonly to: Cell;
}

export interface Ground {
  readonly rows: ReadonlyArray<ReadonlyArray<string>>;
  /** Symbols that block, that can only be stood on from above, and that kill. */
  readonly solid: ReadonlySet<string>;
  readonly ledges: ReadonlySet<string>;
  readonly deadly: ReadonlySet<string>;
}

/** In cells: the height of a jump, and the gap that it crosses on the flat. */
export interface Jump {
  readonly up: number;
  readonly across: number;
}

/** A spring or a stomped enemy: a jump of its own from a cell, which may be in mid-air. */
export interface Bounce extends Jump {
  readonly at: Cell;
}

export interface Moves {
  readonly jump?: Jump | undefined;
  readonly rides: ReadonlyArray<Ride>;
  readonly bounces: ReadonlyArray<Bounce>;
}

export const isOpen = ({ rows, solid, deadly }: Ground, [column, row]: Cell): boolean => {
  // A jump may pass above the top row.
  const symbol = rows[Math.max(0, row)]?.[column];
  return symbol !== undefined && !solid.has(symbol) && (row < 0 || !deadly.has(symbol));
};

const isOnFloor = ({ rows, solid, ledges, deadly }: Ground, [column, row]: Cell): boolean => {
  const below = rows[row + 1]?.[column] ?? "";
  return (solid.has(below) || ledges.has(below)) && !deadly.has(below);
};

/** All that follows from `first`, each thing once. */
const spread = <A>(first: A, next: (from: A) => ReadonlyArray<A>): Array<A> => {
  const found = new Map([[String(first), first]]);
  for (const from of found.values()) {
    for (const each of next(from)) if (!found.has(String(each))) found.set(String(each), each);
  }
  return [...found.values()];
};

type Flight = readonly [...Cell, isRising: boolean];

/** The cells of every jump, step and fall from one cell, up to where each lands. */
const flightsFrom = (ground: Ground, start: Flight, { up, across }: Jump): Array<Cell> => {
  const [x0, y0] = start;
  const isInReach = ([x, y]: Flight): boolean => {
    const height = y0 - y;
    // A parabola, with a cell more: from the last of one floor to the first of the next.
    return height <= up && Math.abs(x - x0) <= 1 + (across / 2) * (1 + Math.sqrt(1 - height / up));
  };
  const moves = ([x, y, isRising]: Flight): Array<Flight> => {
    const sideways: Array<Flight> = [-1, 1].map((step) => [x + step, y, isRising]);
    if (isRising) return [...sideways, [x, y - 1, true], [x, y, false]];
    return isOnFloor(ground, [x, y]) ? [] : [...sideways, [x, y + 1, false]];
  };
  return spread(start, (from) =>
    moves(from).filter((to) => isOpen(ground, [to[0], to[1]]) && isInReach(to)),
  ).map(([x, y]) => [x, y]);
};

const stepsFrom = (ground: Ground, [x, y]: Cell): Array<Cell> =>
  [-1, 1]
    .flatMap(
      (step): Array<Cell> => [
        [x + step, y],
        [x, y + step],
      ],
    )
    .filter((cell) => cell[1] >= 0 && isOpen(ground, cell));

/** The cells as `column,row`. With no jump, the level is seen from above and walked four ways. */
export const reachable = (ground: Ground, start: Cell, moves: Moves): Set<string> => {
  const { jump, rides, bounces } = moves;
  const bounceAt = new Map(bounces.map((bounce) => [String(bounce.at), bounce]));
  const touched = new Set([String(start)]);
  spread(start, (here) => {
    const bounce = bounceAt.get(String(here));
    const cells = jump
      ? flightsFrom(
          ground,
          [...here, bounce !== undefined || isOnFloor(ground, here)],
          bounce ?? jump,
        )
      : stepsFrom(ground, here);
    const met = new Set([here, ...cells].map(String));
    const ends = rides.filter(({ from }) => met.has(String(from))).map(({ to }) => to);
    for (const cell of [...cells, ...ends]) touched.add(String(cell));
    const isFooting = (cell: Cell) =>
      !jump || isOnFloor(ground, cell) || bounceAt.has(String(cell));
    return [...cells.filter(isFooting), ...ends];
  });
  return touched;
};
