/** Named actions, from keys and from on-screen controls that appear on touch screens. */
import Phaser from "phaser";
import { depth } from "./effects.ts";
import { settings } from "./settings.ts";
import { label } from "./text.ts";
import { css, paint } from "./textures.ts";

const { POINTER_DOWN, POINTER_MOVE, POINTER_OUT, POINTER_OVER, POINTER_UP } = Phaser.Input.Events;

/** Keys go by Phaser's names: `new Controls(this, { left: ["A", "LEFT"], jump: ["SPACE"] })`. */
export class Controls<Action extends string> {
  private readonly keys = new Map<string, Phaser.Input.Keyboard.Key[]>();
  private readonly touched = new Set<Action>();
  private readonly fresh = new Set<Action>();
  private readonly scene: Phaser.Scene;

  constructor(scene: Phaser.Scene, bindings: Record<Action, string[]>) {
    this.scene = scene;
    for (const action in bindings) {
      const keys = bindings[action].flatMap((name) => scene.input.keyboard?.addKey(name) ?? []);
      for (const key of keys)
        key.on(Phaser.Input.Keyboard.Events.DOWN, () => this.fresh.add(action));
      this.keys.set(action, keys);
    }
    const { POST_UPDATE, PAUSE, SHUTDOWN } = Phaser.Scenes.Events;
    const forget = () => this.fresh.clear();
    const release = () => this.touched.clear();
    scene.events.on(POST_UPDATE, forget).on(PAUSE, release);
    scene.events.once(SHUTDOWN, () => scene.events.off(POST_UPDATE, forget).off(PAUSE, release));
  }

  held(action: Action): boolean {
    return this.touched.has(action) || (this.keys.get(action) ?? []).some((key) => key.isDown);
  }

  /** True during the one `update` that follows the press. */
  pressed(action: Action): boolean {
    return this.fresh.has(action);
  }

  /** The actions that are `pressed`, the earliest first. */
  presses(): Action[] {
    return [...this.fresh];
  }

  /** -1, 0 or 1. */
  axis(negative: Action, positive: Action): number {
    return Number(this.held(positive)) - Number(this.held(negative));
  }

  /** Gives its parts, to hide or move: none where there is no touch screen. */
  addTouchButton(
    action: Action,
    x: number,
    y: number,
    caption: string,
  ): Array<Phaser.GameObjects.Image | Phaser.GameObjects.Text> {
    if (!this.scene.game.device.input.touch) return [];
    const pad = this.pad(`touch-${action}`, x, y, 120)
      .on(POINTER_DOWN, () => this.touch(action, true))
      // A thumb slides from one button to the next without lifting.
      .on(POINTER_OVER, (pointer: Phaser.Input.Pointer) => this.touch(action, pointer.isDown))
      .on(POINTER_UP, () => this.touch(action, false))
      .on(POINTER_OUT, () => this.touch(action, false));
    return [pad, label(this.scene, x, y, caption, "hud").setScrollFactor(0).setDepth(depth.hud)];
  }

  /** A finger or mouse that drags this far presses an action, and again each time that it turns. */
  addSwipe(left: Action, right: Action, up: Action, down: Action, pixels = 40): void {
    const strokes = new Map<Phaser.Input.Pointer, { x: number; y: number; last?: Action }>();
    this.scene.input.on(POINTER_DOWN, (pointer: Phaser.Input.Pointer) => {
      strokes.set(pointer, { x: pointer.x, y: pointer.y });
    });
    this.scene.input.on(POINTER_MOVE, (pointer: Phaser.Input.Pointer) => {
      const from = strokes.get(pointer);
      if (!from || !pointer.isDown) return;
      const [across, along] = [pointer.x - from.x, pointer.y - from.y];
      if (Math.hypot(across, along) < pixels) return;
      const [sideways, upright] = [across < 0 ? left : right, along < 0 ? up : down];
      const action = Math.abs(across) > Math.abs(along) ? sideways : upright;
      if (action !== from.last) this.fresh.add(action);
      strokes.set(pointer, { x: pointer.x, y: pointer.y, last: action });
    });
  }

  /** An eight-way stick at the bottom left. */
  addTouchStick(left: Action, right: Action, up: Action, down: Action): void {
    if (!this.scene.game.device.input.touch) return;
    const [x, y] = [150, settings.height - 150];
    const base = this.pad("touch-stick", x, y, 220);
    const knob = this.pad("touch-knob", x, y, 90).removeInteractive();
    let finger: Phaser.Input.Pointer | undefined;
    const steer = (pointer: Phaser.Input.Pointer) => {
      if (pointer !== finger) return;
      if (!pointer.isDown) finger = undefined;
      const lean = new Phaser.Math.Vector2(pointer.x - x, pointer.y - y).limit(finger ? 70 : 0);
      knob.setPosition(x + lean.x, y + lean.y);
      this.touch(left, lean.x < -26);
      this.touch(right, lean.x > 26);
      this.touch(up, lean.y < -26);
      this.touch(down, lean.y > 26);
    };
    base.on(POINTER_DOWN, (pointer: Phaser.Input.Pointer) => {
      finger = pointer;
      steer(pointer);
    });
    this.scene.input.on(POINTER_MOVE, steer).on(POINTER_UP, steer);
    this.scene.input.on(Phaser.Input.Events.POINTER_UP_OUTSIDE, steer);
  }

  private touch(action: Action, down: boolean): void {
    if (down && !this.touched.has(action)) this.fresh.add(action);
    if (down) this.touched.add(action);
    else this.touched.delete(action);
  }

  private pad(name: string, x: number, y: number, size: number): Phaser.GameObjects.Image {
    const texture = paint(this.scene, `frame-pad-${size}`, [size, size], (pen) => {
      pen.arc(size / 2, size / 2, size / 2 - 3, 0, Math.PI * 2);
      pen.fillStyle = css(settings.colors.panel, 0.45);
      pen.strokeStyle = css(settings.colors.text, 0.5);
      pen.lineWidth = 3;
      pen.fill();
      pen.stroke();
    });
    const pad = this.scene.add.image(x, y, texture).setName(name);
    return pad.setScrollFactor(0).setDepth(depth.hud).setInteractive();
  }
}
