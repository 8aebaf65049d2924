/** The end of a game: the verdict, the tally, and for a win its seal. */
import Phaser from "phaser";
import {
  burst,
  button,
  css,
  depth,
  go,
  label,
  paint,
  panel,
  pop,
  puff,
  settings,
  sfx,
  shake,
  sprite,
  squash,
  state,
  watch,
} from "../frame/index.ts";
import { pestArt, towerArt } from "../game/art.ts";
import { brushIn, soakIn, stampSeal } from "../game/ink.ts";
import { driftingMist, fallingLeaves, inkWash, teaMountain } from "../game/scenery.ts";
import { musicOnFirstInput, startNewGame } from "../game/session.ts";
import { grades, resultLayout as layout, lineUp, titleLayout, towerKinds, waves } from "../game/tuning.ts";

const { width, height, colors } = settings;
const ink = { color: colors.text, plain: true };

const verdicts = {
  won: { title: "茶园保住了", remark: "虫声歇处，新茶正香" },
  lost: { title: "茶园失守", remark: "多升级，把塔建在两层小路之间" },
};

const tallyLines = [
  () => `守住波次 ${state.wavesCleared}/${waves.length}`,
  () => `剩余生命 ${state.lives}`,
  () => `消灭害虫 ${state.kills}`,
];

export class Result extends Phaser.Scene {
  constructor() {
    super("Result");
  }

  create(): void {
    const hasWon = state.outcome === "won";
    teaMountain(this);
    driftingMist(this, titleLayout.mistY);
    this.addSheet(hasWon ? verdicts.won : verdicts.lost);
    this.addTally();
    this.addButtons();
    if (hasWon) {
      fallingLeaves(this, 18);
      this.addSeal();
      this.addCheeringGuardians();
    } else {
      this.addGloom();
      this.addBeetle();
    }
    musicOnFirstInput(this);
  }

  private addSheet({ title, remark }: typeof verdicts.won): void {
    const { x, sheet } = layout;
    panel(this, x, sheet.y, sheet.width, sheet.height);
    const style = { ...ink, size: layout.title.size };
    brushIn(label(this, x, layout.title.y, title, "title", style).setName("resultTitle"));
    const rule = paint(this, "brush-rule", [460, 10], (pen) => {
      pen.fillStyle = css(colors.inkMid, 0.5);
      pen.fill(new Path2D("M0 6Q40 1 150 3T460 4Q300 6 170 6T0 6"));
    });
    const remarkText = label(this, x, layout.remarkY, remark, "body", ink);
    soakIn(this, [remarkText, this.add.image(x, layout.remarkY + 34, rule)], 150);
  }

  private addTally(): void {
    const { left, y, lineHeight } = layout.tally;
    for (const [index, read] of tallyLines.entries()) {
      const line = label(this, left, y + index * lineHeight, "", "hud", ink).setOrigin(0, 0.5);
      watch(this, read, (words) => line.setText(words));
      soakIn(this, [line], 200 + index * 100);
    }
  }

  private addButtons(): void {
    const { x, againY, homeY } = layout;
    const goHome = () => {
      sfx(this, "tap");
      go(this, "Title");
    };
    const again = button(this, x, againY, "再守一次", () => startNewGame(this), { keys: ["ENTER"] });
    const home = button(this, x, homeY, "回到首页", goHome, { color: colors.panel });
    pop(again.setName("againButton"), 0.7);
    pop(home.setName("homeButton"), 0.7);
  }

  private addSeal(): void {
    const grade = grades.find(({ lives }) => state.lives >= lives);
    if (!grade) return;
    const onLand = () => {
      sfx(this, "build");
      shake(this, 4, 140);
      const specks = { count: 14, speed: 320, size: 0.4, additive: false };
      burst(this, layout.seal.x, layout.seal.y, colors.accent, specks);
    };
    stampSeal(this, grade.name, { ...layout.seal, delay: 450, onLand });
  }

  /** They jump one after another, and then all take a breath. */
  private addCheeringGuardians(): void {
    const { y } = lineUp;
    for (const [index, kind] of towerKinds.entries()) {
      const x = lineUp.x[kind];
      const { image } = towerArt[kind][towerArt[kind].length - 1];
      const guardian = sprite(this, x, y, image);
      const groundY = y + guardian.height / 2 - 4;
      soakIn(this, [inkWash(this, x, groundY), guardian], index * 100);
      const land = () => {
        squash(guardian, 0.2);
        puff(this, x, groundY, colors.inkPale, { count: 3, size: 0.6, rise: 8 });
      };
      const jump = () => {
        squash(guardian, -0.14);
        const arc = { duration: 230, ease: "Quad.Out", yoyo: true, onComplete: land };
        this.tweens.add({ targets: guardian, y: y - 40, angle: index % 2 ? 6 : -6, ...arc });
      };
      const delay = 1600;
      this.time.addEvent({ delay, startAt: delay - 400 * (index + 1), loop: true, callback: jump });
    }
  }

  private addGloom(): void {
    this.add
      .rectangle(width / 2, height / 2, width, height, colors.text, layout.gloom)
      .setDepth(depth.ground - 2);
  }

  private addBeetle(): void {
    const [x, y] = [lineUp.x.spider, lineUp.y];
    const beetle = sprite(this, x, y, pestArt.beetle.image).setAngle(-3);
    const ground = inkWash(this, x, y + beetle.height / 2 - 10).setScale(2, 1.3);
    soakIn(this, [ground, beetle]);
    this.tweens.add({ targets: beetle, angle: 3, duration: 700, ease: "Sine.InOut", yoyo: true, repeat: -1 });
  }
}
