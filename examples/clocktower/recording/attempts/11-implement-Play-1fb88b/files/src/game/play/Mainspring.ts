/** The mouse's spring: what drains it, and how the mouse itself warns that it is low. */
import type Phaser from "phaser";
import { type Bar, bar, settings, sfx, state } from "../../frame/index.ts";
import { feel, spring } from "../tuning.ts";
import { layer } from "./layers.ts";
import type { Effort, Mouse } from "./Mouse.ts";

export const isSpringLow = (): boolean => state.spring < spring.low;

export class Mainspring {
  private readonly lowBar: Bar;
  private tickIn = 0;

  constructor(private readonly scene: Phaser.Scene) {
    // The frame cannot paint a bar this thin, so it is painted at twice the size.
    const { width, height } = feel.lowSpring.bar;
    this.lowBar = bar(scene, 0, 0, width * 2, height * 2, settings.colors.danger).setScale(0.5);
    this.lowBar.setName("lowBar").setDepth(layer.note).setVisible(false);
  }

  drain(seconds: number, { moved, jumped }: Effort): void {
    const cost = (moved ? spring.drain * seconds : 0) + (jumped ? spring.jumpCost : 0);
    state.spring = Math.max(0, state.spring - cost);
    if (!isSpringLow()) this.tickIn = 0;
    else if (moved) this.tick(seconds);
  }

  showOver(mouse: Mouse): void {
    const y = mouse.y - mouse.height / 2 - feel.lowSpring.bar.above;
    this.lowBar.setVisible(isSpringLow() && state.phase === "playing");
    this.lowBar.setPosition(mouse.x, y).setValue(state.spring / spring.full);
  }

  private tick(seconds: number): void {
    this.tickIn -= seconds;
    if (this.tickIn > 0) return;
    const { tickEvery, criticalTickEvery } = feel.lowSpring;
    this.tickIn += state.spring < spring.critical ? criticalTickEvery : tickEvery;
    sfx(this.scene, "tick");
  }
}
