import Phaser from "phaser";
import { Controls, depth, pop, sprite } from "../frame/index.ts";
import { countDown } from "./maths.ts";

/** A click that comes this many seconds before the next throw is ready still counts. */
const clickMemory = 0.12;

/** What the player asks for, by keys, mouse or touch, and the reticle that shows the aim. */
export class PlayerInput {
  readonly aim: Phaser.GameObjects.Sprite;
  private readonly scene: Phaser.Scene;
  private readonly controls: Controls<"left" | "right" | "up" | "down" | "dash">;
  /** The pointer that last pressed on the square itself, rather than on a control. */
  private trigger?: Phaser.Input.Pointer;
  private clicked = 0;

  constructor(scene: Phaser.Scene) {
    this.scene = scene;
    this.controls = new Controls(scene, {
      left: ["A", "LEFT"],
      right: ["D", "RIGHT"],
      up: ["W", "UP"],
      down: ["S", "DOWN"],
      dash: ["SPACE"],
    });
    this.controls.addTouchStick("left", "right", "up", "down");
    this.controls.addTouchButton("dash", 1150, 570, "DASH");
    this.aim = sprite(scene, 860, 420, "reticle").setDepth(depth.hud + 1);
    scene.input.on(Phaser.Input.Events.POINTER_DOWN, (pointer: Phaser.Input.Pointer, over: unknown[]) => {
      if (over.length > 0 || pointer.button !== 0) return;
      this.trigger = pointer;
      this.clicked = clickMemory;
      this.aim.copyPosition(pointer);
    });
    this.replaceCursor();
  }

  /** Of length 1, or 0 when no key is held. */
  get direction(): Phaser.Math.Vector2 {
    const { controls } = this;
    return new Phaser.Math.Vector2(controls.axis("left", "right"), controls.axis("up", "down")).normalize();
  }

  get dashing(): boolean {
    return this.controls.pressed("dash");
  }

  get throwing(): boolean {
    return this.clicked > 0 || this.trigger !== undefined;
  }

  step(dt: number): void {
    this.clicked = countDown(this.clicked, dt);
    if (!this.trigger?.isDown) this.trigger = undefined;
    const pointer = this.trigger ?? this.scene.input.mousePointer;
    // A mouse that has never moved reports the top left corner.
    if (pointer && (pointer.x !== 0 || pointer.y !== 0)) this.aim.copyPosition(pointer);
  }

  threw(): void {
    this.clicked = 0;
    pop(this.aim, 1.3);
  }

  /** Hides the system's cursor, except while paused. */
  private replaceCursor(): void {
    const { events } = this.scene;
    const { PAUSE, RESUME, SHUTDOWN } = Phaser.Scenes.Events;
    const hide = () => this.scene.game.canvas.style.setProperty("cursor", "none");
    const show = () => this.scene.game.canvas.style.removeProperty("cursor");
    const resume = () => {
      this.trigger = undefined;
      hide();
    };
    hide();
    events.on(PAUSE, show).on(RESUME, resume);
    events.once(SHUTDOWN, () => {
      events.off(PAUSE, show).off(RESUME, resume);
      show();
    });
  }
}
