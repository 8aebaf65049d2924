import Phaser from "phaser";
import * as frame from "../frame/index.ts";

const { state, settings, depth } = frame;

export class Play extends Phaser.Scene {
  private controls!: frame.Controls<"left" | "right" | "up" | "down">;
  private jar!: Phaser.Physics.Arcade.Sprite;
  private star?: Phaser.Physics.Arcade.Sprite;
  private scoreText!: Phaser.GameObjects.Text;
  private progress!: frame.Bar;

  constructor() {
    super("Play");
  }

  create(): void {
    frame.pausable(this);
    frame.sprite(this, 640, 360, "sky");
    frame.vignette(this);
    this.jar = frame.actor(this, 640, 620, "jar");
    this.controls = new frame.Controls(this, {
      left: ["LEFT"],
      right: ["RIGHT"],
      up: [],
      down: [],
    });
    this.controls.addTouchStick("left", "right", "up", "down");
    this.scoreText = frame.label(this, 124, 36, "", "hud").setName("scoreText").setDepth(depth.hud);
    this.progress = frame.bar(this, 124, 72, 200, 22).setDepth(depth.hud);
    this.drop();
  }

  update(): void {
    this.jar.setVelocityX(600 * this.controls.axis("left", "right"));
    this.scoreText.setText(`Stars: ${state.score}`);
    this.progress.setValue(state.score / 3);
    if (!this.star) return;
    if (this.physics.overlap(this.jar, this.star)) this.catchStar(this.star);
    else if (this.star.y > settings.height) this.end("You lose");
  }

  private drop(): void {
    this.star = frame.actor(this, state.score % 2 ? 900 : 400, 100, "star").setVelocityY(400);
    frame.trail(this.star, settings.colors.accent);
  }

  private catchStar(star: Phaser.Physics.Arcade.Sprite): void {
    state.score += 1;
    frame.sfx(this, "ding");
    frame.burst(this, star.x, star.y, settings.colors.accent, { texture: "fx-star" });
    frame.ring(this, star.x, star.y, 120, settings.colors.accent);
    frame.floatText(this, star.x, star.y - 40, "+1");
    frame.flash(this.jar);
    frame.pop(this.scoreText);
    frame.shake(this);
    star.destroy();
    if (state.score < 3) this.drop();
    else this.end("You win");
  }

  private end(text: string): void {
    this.star?.destroy();
    this.star = undefined;
    frame.recordScore(state.score);
    frame.label(this, 640, 280, text, "heading");
    frame.button(this, 640, 380, "Again", () => frame.go(this, "Title"));
  }
}
