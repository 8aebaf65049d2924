import { state } from "../../frame/index.ts";
import { type Rank, ranks } from "../tuning.ts";

/** The highest rank that this game's win has reached. */
export function earnedRank(): Rank {
  const isReached = ({ perfects, coins }: Rank) => state.perfects >= perfects && state.coins >= coins;
  return ranks.find(isReached) ?? ranks[ranks.length - 1];
}
