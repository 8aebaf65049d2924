/** Puts a gate's checks in the order in which they run. */
import type { Check } from "./check.ts";

const costs = { instant: 0, static: 1, slow: 2, judged: 3 } as const;

/** Checks that may run side by side. One that needs another of its stage comes after it. */
export type Stage = ReadonlyArray<Check>;

/**
 * Cheap checks go before slow ones. A P0 check runs alone, before the others of its cost and
 * before all that are written after it, except cheaper P0 checks. `needs` must have no cycle.
 */
export const stagesOf = (checks: ReadonlyArray<Check>): Array<Stage> => {
  const byName = new Map(checks.map((check) => [check.name, check]));
  let floor = 0;
  const ranked = checks.map((check) => {
    const cost = costs[check.type.cost];
    if (check.priority !== "P0") return { check, rank: Math.max(cost, floor) * 10 + 1 + cost };
    if (check.type.cost !== "judged") floor = Math.max(floor, cost);
    return { check, rank: cost * 10 };
  });
  const ranks = new Map(ranked.map(({ check, rank }) => [check, rank]));
  const stages: Array<Array<Check>> = [];
  const placed = new Set<Check>();
  let openRank: number | undefined;
  const place = (check: Check | undefined, rank: number): void => {
    if (check === undefined || placed.has(check)) return;
    placed.add(check);
    for (const name of check.needs ?? []) place(byName.get(name), rank);
    if (rank === openRank && check.priority !== "P0") stages.at(-1)?.push(check);
    else stages.push([check]);
    openRank = check.priority === "P0" ? undefined : rank;
  };
  // A check that needs a slower one waits for it, rather than pull it ahead of the cheap ones.
  const settled = new Set<Check>();
  const rankOf = (check: Check | undefined): number => {
    if (check === undefined) return 0;
    if (!settled.has(check) && check.priority !== "P0") {
      const needed = (check.needs ?? []).map((name) => rankOf(byName.get(name)));
      ranks.set(check, Math.max(ranks.get(check) ?? 0, ...needed));
    }
    settled.add(check);
    return ranks.get(check) ?? 0;
  };
  for (const check of checks.toSorted((left, right) => rankOf(left) - rankOf(right))) {
    place(check, rankOf(check));
  }
  return stages;
};
