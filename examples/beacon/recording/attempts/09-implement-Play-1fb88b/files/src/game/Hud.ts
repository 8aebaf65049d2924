import type Phaser from "phaser";
import { type Bar, bar, depth, label, pop, settings, sprite, state } from "../frame/index.ts";
import { countDown, ease } from "./maths.ts";
import { DASH, LANTERN, QUEEN, STAGE } from "./tuning.ts";

const { colors } = settings;
const coolingColor = 0x7c8db5;
const multiplierColors = [colors.text, colors.flame, colors.accent, colors.ember];

type Text = Phaser.GameObjects.Text;

/** Changes a text, and pops it if that made a difference. */
function show(text: Text, words: string, swell: number): void {
  if (text.text === words) return;
  if (text.text !== "") pop(text, swell);
  text.setText(words);
}

/** Draws `state` at the edges of the screen. */
export class Hud {
  private readonly flame: Phaser.GameObjects.Sprite;
  private readonly boot: Phaser.GameObjects.Sprite;
  private readonly lightBar: Bar;
  private readonly dashBar: Bar;
  private readonly queenBar: Bar;
  private readonly lightText: Text;
  private readonly waveText: Text;
  private readonly scoreText: Text;
  private readonly multiplierText: Text;
  /** What the last frame showed, to notice changes. */
  private shown = { light: state.light, multiplier: 1, dashReady: true };
  private easedLight = state.light;
  private lightFlash = 0;
  private age = 0;

  constructor(scene: Phaser.Scene) {
    // Numbers are in the body font, as the heading font's zero reads as the letter o.
    const number = (x: number, y: number, size: number) => label(scene, x, y, "", "body", { size });
    this.flame = sprite(scene, 42, 42, "icon-flame");
    this.lightBar = bar(scene, 202, 47, 260, 22).setName("lightBar");
    this.lightText = number(360, 47, 24).setName("lightText");
    this.waveText = number(640, 36, 28).setName("waveText");
    this.queenBar = bar(scene, 640, 70, 440, 20, colors.dust).setName("queenBar");
    this.scoreText = number(1140, 36, 28).setOrigin(1, 0.5).setName("scoreText");
    this.multiplierText = number(1140, 72, 28).setOrigin(1, 0.5).setName("multiplierText");
    this.boot = sprite(scene, 510, 684, "icon-dash");
    this.dashBar = bar(scene, 640, 692, 200, 16).setName("dashBar");
    const pieces = [
      label(scene, 72, 22, "LANTERN", "small").setOrigin(0, 0.5),
      label(scene, 640, 668, "DASH (Space)", "small"),
      ...[this.flame, this.boot, this.lightBar, this.dashBar, this.queenBar],
      ...[this.lightText, this.waveText, this.scoreText, this.multiplierText],
    ];
    for (const piece of pieces) piece.setDepth(depth.hud).setScrollFactor(0);
    this.step(0);
  }

  step(dt: number): void {
    this.age += dt;
    this.drawLight(dt);
    this.drawStage();
    this.drawScore();
    this.drawDash();
  }

  private drawLight(dt: number): void {
    const { light } = state;
    this.lightFlash = light < this.shown.light ? 0.14 : countDown(this.lightFlash, dt);
    if (light > this.shown.light) pop(this.flame, 1.4);
    this.shown.light = light;
    this.easedLight = ease(this.easedLight, light, dt, 0.3);
    const low = light <= LANTERN.low;
    this.lightBar.setColor(this.lightFlash > 0 ? colors.text : low ? colors.danger : colors.accent);
    this.lightBar.setValue(this.easedLight / LANTERN.full);
    const pulse = low ? 0.5 + 0.5 * Math.sin(this.age * 9) : 0;
    this.lightBar.setScale(1, 1 + 0.16 * pulse).setAlpha(1 - 0.3 * pulse);
    show(this.lightText, `${Math.ceil(light)}`, 1.3);
  }

  private drawStage(): void {
    const fight = state.wave > STAGE.waves;
    show(this.waveText, fight ? "Moth Queen" : `Wave ${state.wave} / ${STAGE.waves}`, 1.25);
    if (fight && !this.queenBar.visible) pop(this.queenBar, 0.2);
    this.queenBar.setVisible(fight).setValue(state.queenHealth / QUEEN.health);
  }

  private drawScore(): void {
    const { multiplier } = state;
    show(this.scoreText, `Score ${state.score}`, 1.1);
    this.multiplierText.setVisible(multiplier > 1);
    if (multiplier === this.shown.multiplier) return;
    this.multiplierText.setText(`x${multiplier}`).setTint(multiplierColors[multiplier - 1]);
    if (multiplier > this.shown.multiplier) pop(this.multiplierText, 1.4);
    this.shown.multiplier = multiplier;
  }

  private drawDash(): void {
    const ready = state.dashCooldown === 0;
    this.dashBar.setValue(1 - state.dashCooldown / DASH.cooldown);
    if (ready === this.shown.dashReady) return;
    this.shown.dashReady = ready;
    this.dashBar.setColor(ready ? colors.accent : coolingColor);
    this.boot.setAlpha(ready ? 1 : 0.5);
    if (ready) for (const piece of [this.dashBar, this.boot]) pop(piece, 1.15);
  }
}
