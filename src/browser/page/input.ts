/** A keyboard, a mouse and fingers that send events on virtual time and record them. */
import { type KeyInfo, keyFor } from "../keys.ts";
import type { Point } from "../page-api.ts";
import type { InputEvent } from "../trace.ts";
import { htmlControls } from "./html.ts";
import type { Game } from "./phaser.ts";

export interface InputHost {
  readonly game?: Game;
  readonly frame: number;
  readonly clock: { readonly now: number };
  record(event: InputEvent): void;
}

const bubbling = { bubbles: true, cancelable: true, composed: true, view: window };

const isField = (element: Element): element is HTMLInputElement | HTMLTextAreaElement =>
  element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;

export class Input {
  /** In a control run nothing is pressed or moved. What is already down can still be let go. */
  muted = false;
  readonly keys = new Set<string>();
  readonly buttons = new Set<number>();
  private readonly fingers = new Map<number, Touch>();
  private readonly fingerPlaces = new Map<number, Point>();
  private mouse?: Point;
  private hovered?: Element;
  private pressed?: Element;

  constructor(private readonly host: InputHost) {}

  key(name: string | number, isDown: boolean): void {
    const code = keyFor(name)?.code;
    if (code === undefined || this.keys.has(code) === isDown || (isDown && this.muted)) return;
    this.send([this.host.frame, isDown ? "keydown" : "keyup", code]);
  }

  /** A character that no key of the keyboard has. */
  text(character: string): void {
    if (!this.muted) this.send([this.host.frame, "text", character]);
  }

  move(point: Point): void {
    const [x, y] = [Math.round(point.x), Math.round(point.y)];
    if (this.muted || (this.mouse?.x === x && this.mouse.y === y)) return;
    this.send([this.host.frame, "move", x, y]);
  }

  button(button: number, isDown: boolean): void {
    if (this.buttons.has(button) === isDown || (isDown && this.muted)) return;
    this.send([this.host.frame, isDown ? "down" : "up", button]);
  }

  /** Puts a finger down or moves it; with no point, lifts it. */
  finger(id: number, point?: Point): void {
    const last = this.fingerPlaces.get(id);
    const place = point ?? last;
    if (place === undefined || (point !== undefined && this.muted)) return;
    const [x, y] = [Math.round(place.x), Math.round(place.y)];
    if (point !== undefined && last?.x === x && last.y === y) return;
    const kind = point === undefined ? "touchend" : last === undefined ? "touchstart" : "touchmove";
    this.send([this.host.frame, kind, id, x, y]);
  }

  releaseAll(): void {
    for (const code of [...this.keys]) this.key(code, false);
    for (const button of [...this.buttons]) this.button(button, false);
    for (const id of [...this.fingers.keys()]) this.finger(id);
  }

  send(event: InputEvent): void {
    this.host.record(event);
    switch (event[1]) {
      case "keydown":
      case "keyup":
        this.sendKey(event[1], keyFor(event[2]));
        break;
      case "text":
        for (const kind of ["keydown", "keyup"] as const) {
          this.sendKey(kind, { code: "", key: event[2], shifted: event[2], keyCode: 0 });
        }
        break;
      case "move":
        this.sendMove({ x: event[2], y: event[3] });
        break;
      case "down":
      case "up":
        this.sendButton(event[1], event[2]);
        break;
      default:
        this.sendTouch(event[1], event[2], { x: event[3], y: event[4] });
    }
  }

  private get modifiers(): EventModifierInit {
    const isHeld = (key: string) => this.keys.has(`${key}Left`) || this.keys.has(`${key}Right`);
    return { shiftKey: isHeld("Shift"), ctrlKey: isHeld("Control"), altKey: isHeld("Alt") };
  }

  private dispatch(target: EventTarget, event: Event, exactly: object = {}): boolean {
    for (const [name, value] of Object.entries({ timeStamp: this.host.clock.now, ...exactly })) {
      Object.defineProperty(event, name, { value });
    }
    return target.dispatchEvent(event);
  }

  private sendKey(kind: "keydown" | "keyup", info: KeyInfo | undefined): void {
    if (info === undefined) return;
    const { code, keyCode } = info;
    if (kind === "keydown") this.keys.add(code);
    else this.keys.delete(code);
    const key = this.modifiers.shiftKey ? info.shifted : info.key;
    const target = document.activeElement ?? document.body;
    const fields = { ...bubbling, ...this.modifiers, code, key };
    const fire = (type: string) =>
      this.dispatch(target, new KeyboardEvent(type, fields), { keyCode, which: keyCode });
    if (!fire(kind) || kind === "keyup") return;
    const isCharacter = [...key].length === 1;
    if ((isCharacter || key === "Enter") && !fire("keypress")) return;
    if (!isField(target)) return;
    // The browser edits fields only for trusted keys.
    if (isCharacter) document.execCommand("insertText", false, key);
    else if (key === "Backspace") document.execCommand("delete");
    else if (key === "Enter") target.form?.requestSubmit();
  }

  /** A point of the screen as events carry it. */
  private placeOf({ x, y }: Point) {
    const { game } = this.host;
    const bounds = (game?.canvas ?? document.body).getBoundingClientRect();
    const clientX = bounds.x + (x * bounds.width) / (game?.scale.width || bounds.width);
    const clientY = bounds.y + (y * bounds.height) / (game?.scale.height || bounds.height);
    return { clientX, clientY, pageX: clientX + scrollX, pageY: clientY + scrollY };
  }

  /** The element under it. Beyond the window there is none, and a player would scroll there. */
  private locate(point: Point) {
    const place = this.placeOf(point);
    const under = document.elementFromPoint(place.clientX, place.clientY);
    return { target: under ?? this.host.game?.canvas ?? document.body, place };
  }

  private fireMouse(target: Element, type: string, more: MouseEventInit = {}): boolean {
    const place = this.placeOf(this.mouse ?? { x: 0, y: 0 });
    const buttons = (this.buttons.has(0) ? 1 : 0) + (this.buttons.has(2) ? 2 : 0);
    const fields = { ...bubbling, ...this.modifiers, ...place, buttons, ...more };
    if (type.startsWith("mouse")) {
      const pointer = { ...fields, pointerId: 1, pointerType: "mouse", isPrimary: true };
      this.dispatch(target, new PointerEvent(type.replace("mouse", "pointer"), pointer), place);
    }
    return this.dispatch(target, new MouseEvent(type, fields), place);
  }

  private sendMove(point: Point): void {
    const from = this.mouse ?? point;
    this.mouse = point;
    const { target } = this.locate(point);
    if (target !== this.hovered) {
      if (this.hovered !== undefined) this.fireMouse(this.hovered, "mouseout");
      this.fireMouse(target, "mouseover");
      this.hovered = target;
    }
    this.fireMouse(target, "mousemove", {
      movementX: point.x - from.x,
      movementY: point.y - from.y,
    });
  }

  private sendButton(kind: "down" | "up", button: number): void {
    const { target } = this.locate(this.mouse ?? { x: 0, y: 0 });
    if (kind === "up") {
      this.buttons.delete(button);
      this.fireMouse(target, "mouseup", { button });
      if (target === this.pressed) this.click(target, button);
      return;
    }
    this.buttons.add(button);
    this.pressed = target;
    if (this.fireMouse(target, "mousedown", { button })) this.focus(target);
  }

  private focus(target: Element): void {
    const control = target.closest<HTMLElement>(htmlControls);
    if (control !== null) control.focus({ preventScroll: true });
    else if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }

  private click(target: Element, button: number): void {
    if (target.closest("a[target], a[download], :disabled") !== null) return;
    this.fireMouse(target, button === 0 ? "click" : "contextmenu", { button });
  }

  private sendTouch(kind: string, identifier: number, point: Point): void {
    const { target: under, place } = this.locate(point);
    const target = this.fingers.get(identifier)?.target ?? under;
    const touch = new Touch({ identifier, target, ...place });
    if (kind === "touchend") {
      this.fingers.delete(identifier);
      this.fingerPlaces.delete(identifier);
    } else {
      this.fingers.set(identifier, touch);
      this.fingerPlaces.set(identifier, point);
    }
    const touches = [...this.fingers.values()];
    const fields = { ...bubbling, touches, targetTouches: touches, changedTouches: [touch] };
    const isAllowed = this.dispatch(target, new TouchEvent(kind, fields));
    if (kind !== "touchend" || !isAllowed || target !== under) return;
    this.focus(under);
    this.click(under, 0);
  }
}
