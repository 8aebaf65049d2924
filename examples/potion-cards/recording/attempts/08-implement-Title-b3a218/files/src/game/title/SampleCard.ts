/** A card on show at the title. It sways, explains itself, and can be tried in the cauldron. */
import Phaser from "phaser";
import { pop, sfx } from "../../frame/index.ts";
import { CardView } from "../CardView.ts";
import type { Cauldron } from "../Cauldron.ts";
import { cardTooltip } from "../cardTooltip.ts";
import { cardMotion } from "../tuning.ts";

interface Place {
  code: string;
  x: number;
  y: number;
  angle: number;
}

const sway = { angle: 1.8, pixels: 3, period: 3400 };
const layers = { resting: 10, hovered: 11, held: 12 };
const hoverScale = 1.08;
const sinkTime = 180;
const regrowDelay = 450;

export class SampleCard extends CardView {
  private mode: "resting" | "held" | "away" = "resting";
  private isHovered = false;
  private swayTime: number;

  constructor(
    scene: Phaser.Scene,
    private readonly home: Place,
    private readonly index: number,
    private readonly cauldron: Cauldron,
    private readonly onBrewed: () => void,
  ) {
    super(scene, home.x, home.y + 40, home.code);
    this.swayTime = (-index * sway.period) / 5;
    this.setName("titleCard").setDepth(this.restingDepth).setAlpha(0);
    this.setInteractive({ draggable: true, cursor: "grab" });
    cardTooltip(this);
    const { dealTime, dealGap } = cardMotion;
    scene.tweens.add({ targets: this, alpha: 1, duration: dealTime, delay: index * dealGap });

    const { DRAG, DRAG_END, DRAG_START, POINTER_OUT, POINTER_OVER } = Phaser.Input.Events;
    this.on(POINTER_OVER, () => this.setHovered(true));
    this.on(POINTER_OUT, () => this.setHovered(false));
    this.on(DRAG_START, this.pickUp).on(DRAG, this.follow).on(DRAG_END, this.release);
  }

  /** Eases towards the pose of the moment. Call it every frame. */
  override update(delta: number): void {
    if (this.mode === "away") return;
    const { Linear } = Phaser.Math;
    const share = 1 - Math.exp((-3 * delta) / cardMotion.hoverTime);
    const isRaised = this.isHovered || this.mode === "held";
    this.swayTime += delta;
    const phase = (2 * Math.PI * this.swayTime) / sway.period;
    const angle = isRaised ? 0 : this.home.angle + sway.angle * Math.sin(phase);
    this.setAngle(Linear(this.angle, angle, share));
    this.setScale(Linear(this.scale, isRaised ? hoverScale : 1, share));
    if (this.mode === "held") return;
    const y = this.home.y + sway.pixels * Math.cos(phase);
    this.setPosition(Linear(this.x, this.home.x, share), Linear(this.y, y, share));
  }

  /** The cards overlap, and the longest name is on the leftmost, so that one lies on top. */
  private get restingDepth(): number {
    return layers.resting - this.index;
  }

  private setHovered(isHovered: boolean): void {
    this.isHovered = isHovered;
    if (this.mode === "resting") this.setDepth(isHovered ? layers.hovered : this.restingDepth);
  }

  private pickUp(): void {
    this.mode = "held";
    this.setDepth(layers.held);
    this.cauldron.setInviting(true);
  }

  private follow(_: Phaser.Input.Pointer, x: number, y: number): void {
    const { mostTilt } = cardMotion;
    const tilt = Phaser.Math.Clamp(this.angle + (x - this.x) / 3, -mostTilt, mostTilt);
    this.setAngle(tilt).setPosition(x, y);
  }

  private release(pointer: Phaser.Input.Pointer): void {
    const { x, y, width, height } = this.cauldron;
    this.mode = "away";
    this.isHovered = false;
    this.disableInteractive(true);
    this.cauldron.setInviting(false);
    const isOverPot = Math.abs(pointer.x - x) < width * 0.6 && Math.abs(pointer.y - y) < height * 0.7;
    if (isOverPot) this.sink();
    else this.flyHome();
  }

  private flyHome(): void {
    const { x, y } = this.home;
    sfx(this.scene, "deal");
    const flight = { x, y, duration: cardMotion.homeTime, ease: "Cubic.Out" };
    this.scene.tweens.add({ targets: this, ...flight, onComplete: () => this.rest() });
  }

  private sink(): void {
    sfx(this.scene, "plop");
    const onComplete = () => {
      this.cauldron.splash(this.card);
      this.cauldron.setBrew(this.card);
      this.onBrewed();
      this.scene.time.delayedCall(regrowDelay, () => this.regrow());
    };
    const fall = { ...this.cauldron.surface, scale: 0, angle: -40, duration: sinkTime };
    this.scene.tweens.add({ targets: this, ...fall, ease: "Quad.In", onComplete });
  }

  private regrow(): void {
    this.setPosition(this.home.x, this.home.y).setScale(1).rest();
    pop(this, 0);
    sfx(this.scene, "deal");
  }

  private rest(): void {
    this.mode = "resting";
    this.setDepth(this.restingDepth).setInteractive();
  }
}
