/** The story's last page: how the stall fared, and the way to another game. */
import Phaser from "phaser";
import {
  bob,
  confetti,
  depth,
  go,
  motes,
  music,
  pop,
  resetState,
  settings,
  sfx,
  sprite,
  state,
} from "../frame/index.ts";
import { Cauldron } from "../game/Cauldron.ts";
import { PaperButton } from "../game/PaperButton.ts";
import { ink, paper, rule } from "../game/paper.ts";
import { addPotions } from "../game/result/potions.ts";
import { today } from "../game/rules/calendar.ts";
import { earnedRank } from "../game/rules/ranks.ts";
import { sprig } from "../game/sprig.ts";
import { customerBob, ranks, resultLayout } from "../game/tuning.ts";
import { village } from "../game/village.ts";
import { inCoins } from "../game/words.ts";

const { colors } = settings;
const { page } = resultLayout;
const duskBlue = 0x7c9cf0;
const lineGap = 70;

export class Result extends Phaser.Scene {
  constructor() {
    super("Result");
  }

  create(): void {
    const isWon = state.outcome === "won";
    music(this, "music");
    sfx(this, isWon ? "win" : "lose");
    this.setScenery(isWon);
    paper(this, page.x, page.y, page.width, page.height).add([
      rule(this, resultLayout.statYs[0] - 26 - page.y, 440),
      rule(this, resultLayout.goalY - 21 - page.y, 440),
    ]);
    if (isWon) this.writeWin();
    else this.writeLoss();
    this.writeStats(isWon);
    this.addButtons();
  }

  private setScenery(isWon: boolean): void {
    const { visitor, cauldron: hearth } = resultLayout;
    const backdrop = village(this);
    pop(bob(sprite(this, visitor.x, visitor.y, isWon ? "owl-queen" : "toad"), customerBob), 0.7);
    const cauldron = new Cauldron(this, hearth.x, hearth.y);
    if (!isWon) {
      backdrop.setTint(duskBlue);
      return;
    }
    cauldron.setBrew({ red: 0, yellow: 1, blue: 0 });
    // A shower of gold leaves, and then a drift that lasts. Both fall behind the page.
    const golds = [colors.yellow, colors.accent, colors.lantern];
    confetti(this, golds).setDepth(depth.ground);
    motes(this, golds, { count: 60, fall: 60, texture: "fx-leaf", size: 2.8 }).setDepth(depth.ground);
  }

  private writeWin(): void {
    const { name, potions } = earnedRank();
    this.writeTitle("The stall is yours!", colors.text);
    addPotions(this, potions);
    const rank = ink(this, page.x, resultLayout.verdictY, name, "hud", { color: colors.plum });
    const reach = rank.width / 2 + 66;
    this.fadeIn(rank.setName("rankText"), 1);
    this.fadeIn(sprig(this, page.x - reach, resultLayout.verdictY).setFlipX(true), 1);
    this.fadeIn(sprig(this, page.x + reach, resultLayout.verdictY), 1);
  }

  private writeLoss(): void {
    const words = `Day ${state.day}: ${inCoins(today().rent - state.coins)} short of the rent`;
    this.writeTitle("The stall is closed", colors.danger);
    addPotions(this, 0);
    this.fadeIn(ink(this, page.x, resultLayout.verdictY, words, "hud").setName("shortfallText"), 1);
  }

  private writeTitle(words: string, color: number): void {
    const title = ink(this, page.x, resultLayout.titleY, words, "heading", { color });
    pop(title.setName("resultTitle"), 1.4);
  }

  private writeStats(isWon: boolean): void {
    const stats = Object.entries({
      coinsText: `${isWon ? "Coins left" : "Coins"}: ${state.coins}`,
      perfectsText: `Perfect brews: ${state.perfects} of ${state.served}`,
      bestComboText: `Best combo: ${state.bestCombo}`,
    });
    for (const [index, [name, words]] of stats.entries()) {
      this.fadeIn(ink(this, page.x, resultLayout.statYs[index], words).setName(name), index + 2);
    }
    const [{ name, perfects, coins }] = ranks;
    const goal = `${name}: ${perfects} perfect brews and ${inCoins(coins)} left`;
    const note = ink(this, page.x, resultLayout.goalY, goal, "small", { color: colors.plum });
    this.fadeIn(note, stats.length + 2);
  }

  private addButtons(): void {
    const { again, home, inputDelay: delay } = resultLayout;
    const playAgain = () => {
      sfx(this, "good");
      resetState();
      go(this, "Play");
    };
    const goHome = () => {
      sfx(this, "deal");
      go(this, "Title");
    };
    new PaperButton(this, again, "Play again", playAgain, { delay }).setName("againButton");
    const quiet = { delay, color: colors.lantern };
    new PaperButton(this, home, "Title", goHome, quiet).setName("titleButton");
  }

  /** The page is written from the top, a line at a time. */
  private fadeIn(target: Phaser.GameObjects.Text | Phaser.GameObjects.Image, line: number): void {
    const { y } = target;
    target.setAlpha(0).setY(y + 10);
    this.tweens.add({ targets: target, y, alpha: 1, delay: line * lineGap, duration: 240 });
  }
}
