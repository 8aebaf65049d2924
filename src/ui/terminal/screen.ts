/**
 * A live frame at the foot of the terminal, with lasting lines above it. Ink's own painter clears
 * the scrollback when the window gets lower than the frame. This one only ever erases downwards,
 * from a cursor that rests on the frame's first line and so follows it through a resize.
 */
import { emitKeypressEvents, type Key } from "node:readline";
import { stripVTControlCharacters } from "node:util";

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export interface Keypress {
  /** Such as `up`, `return` or `a`. It is `paste` for pasted text, which must work no keys. */
  readonly name: string;
  /** What it types, if anything. */
  readonly text: string;
}

export interface Scene {
  /** Lines that fit the size. */
  draw(size: Size): ReadonlyArray<string>;
  press(key: Keypress): void;
}

const csi = "\u001B[";
const [eraseRest, eraseBelow] = [`${csi}K`, `${csi}J`];
/** In two steps: told to erase from its top left corner, tmux saves the screen to its history. */
const eraseFrame = `\r${eraseRest} ${eraseBelow}\r`;
/** The cursor is hidden, and pasted text is marked as such. */
const [enter, leave] = [`${csi}?25l${csi}?2004h`, `${csi}?25h${csi}?2004l`];
const atOnce = (codes: string): string => `${csi}?2026h${codes}${csi}?2026l`;
/** A frame drawn just as the window narrows is cut. Wrapped, it would lose its first line. */
const unwrapped = (codes: string): string => `${csi}?7l${codes}${csi}?7h`;
const frameMilliseconds = 250;

export const hasKeyboard = (): boolean => process.stdin.isTTY === true;

/** A frame stays clear of the last column and the first row, where terminals differ. */
export const screenSize = (): Size => ({
  columns: Math.max(1, (process.stdout.columns || 80) - 1),
  rows: Math.max(1, (process.stdout.rows || 24) - 1),
});

export class Screen {
  private readonly hasColours = process.stdout.hasColors();
  private lasting: Array<string> = [];
  private painted = "";
  private timer: NodeJS.Timeout | undefined;
  private isPasting = false;
  private isOpen = false;

  constructor(private readonly scene: Scene) {
    this.open();
  }

  /** Adds lines to the scrollback. */
  print(lines: ReadonlyArray<string>): void {
    for (const line of lines) this.lasting.push(line);
    this.refresh();
  }

  /** However often it is called, the frame is drawn at most four times a second. */
  refresh(): void {
    if (this.isOpen) this.timer ??= setTimeout(() => this.paint(), frameMilliseconds);
  }

  /** Erases the frame, and leaves the terminal as it was found. */
  readonly close = (): void => {
    if (!this.isOpen) return;
    this.paint([]);
    this.isOpen = false;
    process.stdout.off("resize", this.onResize).write(leave);
    process.off("exit", this.close);
    if (hasKeyboard()) process.stdin.off("keypress", this.onKey).setRawMode(false).pause();
  };

  private open(): void {
    this.isOpen = true;
    process.stdout.on("resize", this.onResize).write(enter);
    process.on("exit", this.close);
    if (hasKeyboard()) {
      emitKeypressEvents(process.stdin);
      // A terminal that has hung up refuses to leave raw mode, and SIGHUP ends the command anyway.
      if (process.stdin.listenerCount("error") === 0) process.stdin.on("error", () => {});
      process.stdin.setRawMode(true).on("keypress", this.onKey).resume();
    }
    this.paint();
  }

  private readonly onResize = (): void => {
    this.painted = "";
    this.paint();
  };

  /** Raw mode turns Ctrl-C and Ctrl-Z into keys, so their signals are sent from here. */
  private readonly onKey = (text: string | undefined, { name = "", ctrl }: Key): void => {
    if (name === "paste-start" || name === "paste-end") this.isPasting = name === "paste-start";
    else if (this.isPasting) this.scene.press({ name: "paste", text: text ?? "" });
    else if (ctrl && name === "c") process.kill(process.pid, "SIGINT");
    else if (ctrl && name === "z") {
      this.close();
      process.kill(0, "SIGTSTP");
      this.open();
    } else this.scene.press({ name: ctrl ? `ctrl-${name}` : name, text: text ?? "" });
    // Keys that came together get one frame, and a resize that came meanwhile is heard of first.
    clearTimeout(this.timer);
    this.timer = this.isOpen ? setTimeout(() => this.paint()) : undefined;
  };

  private frame(): ReadonlyArray<string> {
    const size = screenSize();
    return this.scene.draw(size).slice(0, size.rows);
  }

  private paint(frame = this.frame()): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const shown = (line: string): string =>
      this.hasColours ? line : stripVTControlCharacters(line);
    const above = this.lasting.splice(0).map((line) => `${shown(line)}\n`);
    const body = frame.map((line) => shown(line) + eraseRest).join("\n");
    if (above.length === 0 && body === this.painted && body !== "") return;
    const start = above.length > 0 || this.painted === "" ? eraseFrame : "\r";
    const back = frame.length > 1 ? `${csi}${frame.length - 1}A` : "";
    this.painted = body;
    process.stdout.write(
      atOnce(`${start}${above.join("")}${unwrapped(body)}${eraseBelow}${back}\r`),
    );
  }
}
