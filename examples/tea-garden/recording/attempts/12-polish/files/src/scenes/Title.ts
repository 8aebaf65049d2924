/** The first screen: the game's name, how to play, and the three guardians. */
import Phaser from "phaser";
import {
  bob,
  burst,
  type ImageKey,
  label,
  pop,
  settings,
  sfx,
  sprite,
  squash,
  state,
  watch,
} from "../frame/index.ts";
import { brushIn, soakIn, stampSeal } from "../game/ink.ts";
import { paperButton, paperSlip } from "../game/paper.ts";
import { climbingPests, driftingMist, fallingLeaves, inkWash, teaMountain } from "../game/scenery.ts";
import { musicOnFirstInput, startNewGame } from "../game/session.ts";
import { titleLayout as layout, lineUp, type TowerKind, towerKinds } from "../game/tuning.ts";
import { towerNames } from "../game/words.ts";

/** Every word here lies on blank paper, where an edge would only blur the brush strokes. */
const ink = { color: settings.colors.text, plain: true };

const helpLines = [
  "点路边空地，再点下方按钮建塔",
  "点已建的塔，可升级或半价卖掉",
  "右上角可以暂停，也可以开两倍速",
];

/** `cents` tunes each one's knock to a note of the pentatonic scale. */
const guardians: Record<TowerKind, { image: ImageKey; skill: string; cents: number }> = {
  frog: { image: "frog-1", skill: "单体快攻", cents: 0 },
  spider: { image: "spider-1", skill: "吐网减速", cents: 400 },
  sparrow: { image: "sparrow-1", skill: "范围伤害", cents: 700 },
};

/** Milliseconds between one guardian showing off its attack and the next. */
const showOffEvery = 2200;

export class Title extends Phaser.Scene {
  constructor() {
    super("Title");
  }

  create(): void {
    teaMountain(this);
    climbingPests(this);
    driftingMist(this, layout.mistY);
    fallingLeaves(this);
    this.addHeading();
    this.addStartButton();
    this.addBest();
    this.addHelp();
    for (const [index, kind] of towerKinds.entries()) this.addGuardian(kind, index);
    musicOnFirstInput(this);
  }

  private addHeading(): void {
    const { x, titleY, taglineY, seal } = layout;
    const title = label(this, x, titleY, settings.title, "title", ink).setName("titleText");
    brushIn(title);
    stampSeal(this, "茶", { ...seal, textSize: 44, delay: 160, onLand: () => pop(title, 1.03) });
    soakIn(this, [label(this, x, taglineY, "挡住八波害虫，保卫山顶的茶园", "body", ink)], 180);
  }

  private addStartButton(): void {
    const { x, startY } = layout;
    const start = paperButton(this, x, startY, "开始守园", () => startNewGame(this), { keys: ["ENTER"] });
    // It can be pressed from the first frame, so it swells in rather than fades.
    pop(start.setName("startButton"), 0.7);
    this.time.addEvent({ delay: 3000, loop: true, callback: () => pop(start, 1.05) });
  }

  private addBest(): void {
    const best = label(this, layout.x, layout.bestY, "", "small", ink).setName("bestText");
    watch(
      this,
      () => state.best,
      (lives) => best.setText(`最佳：剩余生命 ${lives}`).setVisible(lives > 0),
    );
    soakIn(this, [best], 240);
  }

  private addHelp(): void {
    const { x, help } = layout;
    soakIn(this, [paperSlip(this, x, help.y, help.width, help.height).setName("helpPanel")], 100);
    for (const [index, line] of helpLines.entries()) {
      const y = help.y + (index - 1) * help.lineHeight;
      soakIn(this, [label(this, x, y, line, "body", ink)], 220 + index * 90);
    }
  }

  /** The guardians take turns to show their attack, and also answer the pointer. */
  private addGuardian(kind: TowerKind, index: number): void {
    const { image, skill, cents } = guardians[kind];
    const [x, y] = [lineUp.x[kind], lineUp.y];
    const guardian = bob(sprite(this, x, y, image), 5);
    const ground = inkWash(this, x, y + guardian.height / 2 - 4);
    const name = label(this, x, layout.guardianNameY, towerNames[kind], "body", ink);
    const detail = label(this, x, layout.guardianSkillY, skill, "small", ink);
    soakIn(this, [ground, guardian, name, detail], 200 + index * 120);

    const showOff = () => {
      guardian.play(`${image}-attack`).chain().chain(`${image}-idle`);
      squash(guardian, 0.14);
    };
    const delay = showOffEvery * towerKinds.length;
    const startAt = delay - showOffEvery * (index + 1);
    this.time.addEvent({ delay, startAt, loop: true, callback: showOff });

    const { POINTER_DOWN, POINTER_OVER } = Phaser.Input.Events;
    guardian.setInteractive({ useHandCursor: true }).on(POINTER_OVER, showOff);
    guardian.on(POINTER_DOWN, () => {
      showOff();
      pop(name);
      sfx(this, "tap", cents);
      const leaves = { count: 6, speed: 220, size: 0.7, gravity: 260, additive: false };
      burst(this, x, y, 0xffffff, { ...leaves, texture: "leaf" });
    });
  }
}
