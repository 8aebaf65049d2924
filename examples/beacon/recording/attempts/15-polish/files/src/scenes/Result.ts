import Phaser from "phaser";
import {
  burst,
  button,
  confetti,
  depth,
  go,
  label,
  motes,
  settings,
  sprite,
  squash,
  state,
  vignette,
  watch,
} from "../frame/index.ts";
import { gold } from "../game/feedback.ts";
import { journey } from "../game/journey.ts";
import { afterCeasefire, backlight, menuPanel, musicOnFirstInput, reveal, startRun } from "../game/menu.ts";
import { isQueenStage } from "../game/stages.ts";
import { circlingMoths, deadLantern, keeper, litLantern } from "../game/tableau.ts";
import { menu, resultLayout } from "../game/tuning.ts";

const { width, height, colors } = settings;

/** The win screen and the lose screen, which share one layout. */
export class Result extends Phaser.Scene {
  constructor() {
    super("Result");
  }

  create(): void {
    if (state.outcome === "won") this.showDawn();
    else this.showDarkness();
    this.addScores();
    this.addButtons();
    musicOnFirstInput(this);
  }

  private showDawn(): void {
    sprite(this, width / 2, height / 2, "dawn-backdrop");
    litLantern(this, resultLayout.dawnGlowRadius);
    this.jumpForJoy(keeper(this));
    motes(this, gold, { count: 40, fall: -10 });
    confetti(this, gold);
    vignette(this, 0.3, colors.outline);
    const line = "The Queen is gone, and the lantern burns till dawn.";
    backlight(this.addHeading("The Village Is Saved", colors.accent, line), 0.25);
  }

  private showDarkness(): void {
    sprite(this, width / 2, height / 2, "title-backdrop");
    this.add
      .rectangle(width / 2, height / 2, width, height, colors.background, resultLayout.nightShade)
      .setDepth(depth.background + 1);
    deadLantern(this);
    const slump = { angle: 5, duration: 1600, ease: "Sine.InOut", yoyo: true, repeat: -1 };
    this.tweens.add({ targets: keeper(this), ...slump });
    circlingMoths(this);
    motes(this, [colors.steel, colors.moonlight], { count: 26, fall: 16 });
    vignette(this, 0.55, colors.outline);
    const stage = isQueenStage() ? "the Moth Queen" : `wave ${state.wave}`;
    this.addHeading("The Lantern Went Out", colors.danger, `You held out until ${stage}.`);
  }

  private jumpForJoy(lamplighter: Phaser.GameObjects.Sprite): void {
    this.tweens.add({
      targets: lamplighter,
      y: lamplighter.y - 24,
      duration: 220,
      ease: "Quad.Out",
      yoyo: true,
      repeat: -1,
      delay: 400,
      repeatDelay: 1300,
      onRepeat: () => squash(lamplighter, 0.15),
    });
  }

  private addHeading(words: string, color: number, detail: string): Phaser.GameObjects.Text {
    const heading = label(this, width / 2, menu.headingY, words, "heading", { color });
    reveal(label(this, width / 2, resultLayout.detailY, detail).setName("detailText"), 1);
    return reveal(heading.setName("headingText"), 0);
  }

  private addScores(): void {
    const { panelY, scoreY, bestY, newBestY } = resultLayout;
    const x = menu.columnX;
    const plain = true;
    menuPanel(this, panelY, 2).setName("scorePanel");
    const score = reveal(label(this, x, scoreY, "", "heading", { plain }).setName("scoreText"), 3);
    const best = reveal(label(this, x, bestY, "", "hud", { plain }).setName("bestText"), 4);
    const record = label(this, x, newBestY, "New best!", "hud", { plain, color: colors.accent });
    reveal(record.setName("newBestText"), 5);
    const road = reveal(journey(this, x, newBestY + 4), 5);
    const pulse = { scale: 1.12, duration: 520, ease: "Sine.InOut", yoyo: true, repeat: -1 };
    this.tweens.add({ targets: record, ...pulse });
    watch(
      this,
      () => [state.score, state.best, state.newBest],
      () => {
        score.setText(`Score ${state.score}`);
        best.setText(`Best: ${state.best}`);
        record.setVisible(state.newBest);
        road.setVisible(!state.newBest);
      },
    );
    if (!state.newBest) return;
    this.time.delayedCall(450, () => {
      for (const side of [-1, 1]) {
        burst(this, x + (side * menu.panel.width) / 2, newBestY, gold, { texture: "fx-star" });
      }
    });
  }

  private addButtons(): void {
    const { retryY, titleY } = resultLayout;
    const x = menu.columnX;
    const retry = button(this, x, retryY, "Retry", () => startRun(this), { keys: ["ENTER", "R"] });
    const title = button(this, x, titleY, "Title", () => go(this, "Title"), { color: colors.panel });
    const buttons = [retry.setName("retryButton"), title.setName("titleButton")];
    // Until they show they take no clicks, but Enter and R work at once.
    for (const each of buttons) each.setAlpha(0).disableInteractive();
    afterCeasefire(this, () => {
      backlight(retry, 0.5);
      for (const [order, each] of buttons.entries()) reveal(each.setAlpha(1).setInteractive(), order);
    });
  }
}
