import Phaser from "phaser";
import {
  button,
  confetti,
  depth,
  go,
  label,
  panel,
  pop,
  recordScore,
  settings,
  sfx,
  state,
} from "../frame/index.ts";
import { gardens } from "../game/gardens.ts";
import { layers } from "../game/layers.ts";
import { newRunButton, nightSky } from "../game/menu.ts";
import { portalLooks } from "../game/Portal.ts";
import { addPortrait } from "../game/portrait.ts";
import { addRating } from "../game/rating.ts";
import { feel, rules } from "../game/tuning.ts";

const { width, height, colors } = settings;
const middle = width / 2;
/** Extra panel under the buttons. */
const footroom = 18;

const causes: Record<typeof state.cause, string> = {
  hedge: "You hit a hedge",
  edge: "You hit the edge",
  self: "You bit yourself",
  none: "You ran out of hearts",
};

export class Result extends Phaser.Scene {
  constructor() {
    super("Result");
  }

  create(): void {
    nightSky(this);
    const shade = this.add.rectangle(middle, height / 2, width, height, 0, feel.result.darken);
    shade.setDepth(depth.background + 1);
    panel(this, middle, height / 2 + footroom / 2, 680, 560 + footroom).setDepth(layers.stage);
    addPortrait(this, state.outcome === "won");

    if (state.outcome === "won") this.showWin();
    else this.showLoss();
    addRating(this);
    this.addScore();
    this.addButtons();
  }

  private showWin(): void {
    const bonus = state.hearts * rules.points.heart;
    const detail = `All ${gardens.length} gardens cleared! Heart bonus +${bonus}`;
    this.addWords("Garden Master!", colors.accent, detail);
    this.addConfetti();
    sfx(this, "win");
  }

  /** Falls behind the panel, clear of the words. */
  private addConfetti(): void {
    confetti(
      this,
      Object.values(portalLooks).map(({ tint }) => tint),
    );
    // The frame does not return its emitter, which is the newest object.
    const emitter = this.children.list.at(-1);
    if (emitter instanceof Phaser.GameObjects.Particles.ParticleEmitter) {
      emitter.setDepth(layers.confetti);
    }
  }

  private showLoss(): void {
    const detail = `${causes[state.cause]} in garden ${state.garden}.`;
    this.addWords("Tangled Up!", colors.danger, detail);
    sfx(this, "lose");
  }

  private addWords(heading: string, color: number, detail: string): void {
    const title = label(this, middle, 140, heading, "heading", { color });
    pop(title.setName("headingText").setDepth(depth.hud), 1.5);
    const line = label(this, middle, 310, detail, "body", { plain: true });
    line.setName("detailText").setDepth(depth.hud);
  }

  private addScore(): void {
    const score = label(this, middle, 475, `Score ${state.score}`, "heading", { plain: true });
    pop(score.setName("scoreText").setDepth(depth.hud), 0.6);
    const isBest = recordScore(state.score);
    const words = isBest ? "New best!" : `Best ${state.best}`;
    const color = isBest ? colors.accent : colors.text;
    const best = label(this, middle, 522, words, "body", { color, plain: true });
    best.setName("bestText").setDepth(depth.hud);
    if (isBest) this.time.addEvent({ delay: 1200, loop: true, callback: () => pop(best, 1.2) });
  }

  private addButtons(): void {
    newRunButton(this, 495, 586, "Play again").setName("againButton");
    const toTitle = () => {
      sfx(this, "click");
      go(this, "Title");
    };
    const menu = button(this, 785, 586, "Menu", toTitle, { color: colors.stone });
    menu.setName("menuButton").setDepth(depth.hud);
  }
}
