/** The village square: the game's name, how to play, three cards to try, and the way in. */
import Phaser from "phaser";
import {
  bob,
  button,
  go,
  music,
  pop,
  resetState,
  sfx,
  sprite,
  squash,
  state,
  watch,
} from "../frame/index.ts";
import { Cauldron } from "../game/Cauldron.ts";
import { ink, paper, softShadow } from "../game/paper.ts";
import { SampleCard } from "../game/title/SampleCard.ts";
import { hangSign } from "../game/title/sign.ts";
import { customerBob, titleLayout } from "../game/tuning.ts";
import { village } from "../game/village.ts";

const tagline = "Brew potions and pay the rent for five days.";
const helpLines = [
  "Drag up to three cards into the cauldron, then click Brew!",
  "Match the order's colours and numbers for double pay.",
  "Hover a card to read about it.",
];

export class Title extends Phaser.Scene {
  private cards: SampleCard[] = [];

  constructor() {
    super("Title");
  }

  create(): void {
    music(this, "music");
    village(this);
    this.addBrewingCorner();
    hangSign(this, tagline);
    this.addHelp();
    this.addStartButton();
    this.addBestTag();
  }

  override update(_: number, delta: number): void {
    for (const card of this.cards) card.update(delta);
  }

  /** The hedgehog, who waits by the cauldron and hops whenever a card goes in. */
  private addBrewingCorner(): void {
    const { hedgehog: spot, cauldron: hearth, cards } = titleLayout;
    const hedgehog = bob(sprite(this, 0, 0, "hedgehog").setScale(spot.scale), customerBob);
    const stance = this.add.container(spot.x, spot.y, [hedgehog]);
    const hop = () => {
      squash(hedgehog, 0.08);
      const y = { from: spot.y, to: spot.y - 10 };
      this.tweens.killTweensOf(stance);
      this.tweens.add({ targets: stance, y, duration: 160, ease: "Quad.Out", yoyo: true });
    };
    const cauldron = new Cauldron(this, hearth.x, hearth.y);
    pop(stance, 0.7);
    pop(cauldron, 0.7);
    // A click or a tap on a card is not a drag.
    this.input.dragDistanceThreshold = 6;
    this.cards = cards.map((place, index) => new SampleCard(this, place, index, cauldron, hop));
  }

  private addHelp(): void {
    const { x, y, width, height, lineHeight } = titleLayout.help;
    const lines = helpLines.map((line, index) => ink(this, 0, (index - 1) * lineHeight, line));
    this.riseIn(paper(this, x, y, width, height).add(lines).setName("helpPanel"));
  }

  private addStartButton(): void {
    const { x, y, width } = titleLayout.start;
    const open = () => {
      sfx(this, "good");
      resetState();
      go(this, "Play");
    };
    const start = button(this, x, y, "Open the stall", open, { width }).setName("startButton");
    this.riseIn(start.addAt(softShadow(this, start.width, start.height), 0));
    this.time.addEvent({ delay: 2600, loop: true, callback: () => pop(start, 1.05) });
  }

  private addBestTag(): void {
    const { x, y } = titleLayout.best;
    let tag: Phaser.GameObjects.Container | undefined;
    const wording = () => (state.hasWon ? `Best: ${state.best} coins` : "");
    watch(this, wording, (text) => {
      tag?.destroy();
      if (!text) return;
      const words = ink(this, 0, 0, text).setName("bestText");
      tag = paper(this, x, y, Math.ceil(words.width) + 48, 52).add(words);
      this.riseIn(tag);
    });
  }

  private riseIn(target: Phaser.GameObjects.Container): void {
    const { y } = target;
    target.setAlpha(0).setY(y + 16);
    this.tweens.add({ targets: target, y, alpha: 1, duration: 320, ease: "Cubic.Out" });
  }
}
