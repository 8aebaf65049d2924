/** Names that more than one scene shows. */
import type { TowerKind } from "./tuning.ts";

export const towerNames: Record<TowerKind, string> = {
  frog: "青蛙",
  spider: "蜘蛛",
  sparrow: "麻雀",
};
