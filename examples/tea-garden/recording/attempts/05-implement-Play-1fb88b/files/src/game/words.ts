/** The names of things, in the language of the game. */
import type { TowerKind } from "./tuning.ts";

export const towerNames: Record<TowerKind, string> = {
  frog: "青蛙",
  spider: "蜘蛛",
  sparrow: "麻雀",
};

/** 1 to 8, for levels and waves. */
export const numeral = (count: number): string => "一二三四五六七八"[count - 1];

/** What the banner says of each wave. */
export const waveMottos = [
  "蚜虫探路",
  "蚜虫成群，麻雀一打一片",
  "蚱蜢腿快，用蜘蛛拖住",
  "毛虫皮厚，快升级青蛙",
  "虫群漫山",
  "快慢夹击",
  "倾巢而出",
  "大甲虫来了，绝不能放它上山",
];
