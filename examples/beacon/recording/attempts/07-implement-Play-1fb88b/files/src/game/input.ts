/** Turns keys, mouse and fingers into what the player wants, and shows the reticle. */
import Phaser from "phaser";
import { Controls, depth, pop, sprite } from "../frame/index.ts";
import { hud, lamplighter } from "./tuning.ts";

type Pointer = Phaser.Input.Pointer;

export class PlayerInput {
  readonly aim = new Phaser.Math.Vector2(lamplighter.start.x + 160, lamplighter.start.y);
  /** Whether a finger was used last, rather than the mouse. */
  onTouch: boolean;
  private readonly controls: Controls<"left" | "right" | "up" | "down" | "dash">;
  private readonly reticle: Phaser.GameObjects.Sprite;
  /** The pointer that was pressed on the square itself, while it stays down. */
  private trigger?: Pointer;
  private clicked = false;

  constructor(private readonly scene: Phaser.Scene) {
    this.onTouch = scene.game.device.input.touch;
    this.controls = new Controls(scene, {
      left: ["A", "LEFT"],
      right: ["D", "RIGHT"],
      up: ["W", "UP"],
      down: ["S", "DOWN"],
      dash: ["SPACE"],
    });
    this.controls.addTouchStick("left", "right", "up", "down");
    this.controls.addTouchButton("dash", hud.touchDash.x, hud.touchDash.y, "Dash");
    this.reticle = sprite(scene, this.aim.x, this.aim.y, "reticle").setDepth(depth.hud + 1);
    this.reticle.setAlpha(this.onTouch ? 0 : 1);

    scene.input.on(Phaser.Input.Events.POINTER_DOWN, this.press, this);
    scene.input.on(Phaser.Input.Events.POINTER_MOVE, (pointer: Pointer) => {
      this.onTouch = pointer.wasTouch;
    });
    this.replaceCursor();
  }

  /** A unit vector, or zero. */
  get direction(): Phaser.Math.Vector2 {
    const { controls } = this;
    const [x, y] = [controls.axis("left", "right"), controls.axis("up", "down")];
    return new Phaser.Math.Vector2(x, y).normalize();
  }

  get dashes(): boolean {
    return this.controls.pressed("dash");
  }

  get holdsThrow(): boolean {
    return this.trigger !== undefined;
  }

  /** Whether the square was clicked since this was last asked. */
  takeClick(): boolean {
    const { clicked } = this;
    this.clicked = false;
    return clicked;
  }

  step(seconds: number): void {
    if (!this.trigger?.isDown) this.trigger = undefined;
    const mouse = this.scene.input.mousePointer;
    if (this.trigger) this.aim.copy(this.trigger.position);
    else if (!this.onTouch && mouse.moveTime > 0) this.aim.copy(mouse.position);
    const isAiming = !this.onTouch || this.holdsThrow;
    this.reticle.copyPosition(this.aim).setAlpha(isAiming ? 1 : this.reticle.alpha - 3 * seconds);
    this.reticle.rotation += seconds * (this.holdsThrow ? 3 : 0.6);
  }

  private press(pointer: Pointer, over: Phaser.GameObjects.GameObject[]): void {
    this.onTouch = pointer.wasTouch;
    if (over.length > 0 || pointer.button !== 0) return;
    this.trigger = pointer;
    this.clicked = true;
    this.aim.copy(pointer.position);
    pop(this.reticle, 0.7);
  }

  /** The reticle is the cursor, except under the pause screen. */
  private replaceCursor(): void {
    const { events, input } = this.scene;
    const { PAUSE, RESUME, SHUTDOWN } = Phaser.Scenes.Events;
    const hide = () => input.setDefaultCursor("none");
    const show = () => {
      input.setDefaultCursor("");
      this.trigger = undefined;
    };
    hide();
    events.on(PAUSE, show).on(RESUME, hide);
    events.once(SHUTDOWN, () => {
      events.off(PAUSE, show).off(RESUME, hide);
      show();
    });
  }
}
