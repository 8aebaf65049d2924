/** A seeded player who knows nothing of the game, and tries what it offers. */

import { keyWithKeyCode } from "../keys.ts";
import type { Point } from "../page-api.ts";
import type { Step } from "../steps.ts";
import { act, framesOf, StepFailed } from "./acting.ts";
import { leadingCamera } from "./cameras.ts";
import { holdsPoint, nearestTo } from "./geometry.ts";
import { inviting, isEmptyField } from "./html.ts";
import { seeded } from "./random.ts";
import type { Run } from "./run.ts";
import type { Thing } from "./thing.ts";

const directions = {
  left: ["ArrowLeft", "KeyA"],
  right: ["ArrowRight", "KeyD"],
  up: ["ArrowUp", "KeyW"],
  down: ["ArrowDown", "KeyS"],
} as const;
const steering: ReadonlyArray<string> = Object.values(directions).flat();
const leaving = ["Escape", "KeyP", "KeyQ", "KeyR", "KeyM", "Backspace"];
const uninviting = /quit|exit|menu|back|pause|mute|full.?screen|reset|credit/i;

/** Phaser's names in events such as `keydown-SPACE`, where they are no single letter. */
const eventKeys: Readonly<Record<string, number>> = {
  ...{ SPACE: 32, ENTER: 13, ESC: 27, TAB: 9, SHIFT: 16, CTRL: 17, BACKSPACE: 8 },
  ...{ LEFT: 37, UP: 38, RIGHT: 39, DOWN: 40, ZERO: 48, ONE: 49, TWO: 50, THREE: 51, FOUR: 52 },
  ...{ FIVE: 53, SIX: 54, SEVEN: 55, EIGHT: 56, NINE: 57 },
};

export class Player {
  private readonly random: () => number;
  private readonly tries = new Map<string, number>();
  /** Each seed has habits of its own, so that several runs differ in more than detail. */
  private readonly taste: ReadonlyArray<number>;

  constructor(
    private readonly run: Run,
    seed: number,
  ) {
    this.random = seeded(seed);
    this.taste = Array.from({ length: 6 }, () => (seed === 1 ? 1 : 0.1 + 4 * this.random() ** 3));
  }

  async move(): Promise<void> {
    const { controls, keys } = this;
    const field = controls.find(({ object }) => isEmptyField(object.node));
    if (field !== undefined && this.triesOf(field.label, 1) < 2) {
      await this.attempt({ click: { id: field.id } });
      return this.attempt({ type: "Ada" });
    }
    const draggable = controls.filter(({ object }) => object.input?.draggable);
    const steers = keys.some((key) => steering.includes(key));
    const isNew = (name: string) => this.triesOf(name) === 0;
    const offers: ReadonlyArray<readonly [number, () => Promise<void>]> = [
      [
        controls.some(({ label }) => isNew(label)) ? 8 : controls.length > 0 ? 2 : 0,
        () => this.clickControl(),
      ],
      [[...keys, "Space", "Enter"].some(isNew) ? 4 : 1.5, () => this.pressKey()],
      [steers ? 4 : 0.5, () => this.steer()],
      [steers && this.avatar ? 3 : 0, () => this.chase()],
      [draggable.length > 0 ? 5 : 0.5, () => this.drag(draggable)],
      [isNew("anywhere") ? 4 : 1.5, () => this.clickAnywhere()],
    ];
    const chosen = this.weighted(offers, ([weight], index) => weight * (this.taste[index] ?? 1));
    await chosen?.[1]();
    await this.run.tick(1 + Math.floor(this.random() * 10));
  }

  /** The object that the keys most likely move. */
  get avatar(): Thing | undefined {
    const { things } = this.run.sight;
    const followed = leadingCamera(this.run.sight)?._follow;
    const isHero = /player|hero|ship|paddle|dude/i;
    return (
      things.find(({ object }) => object === followed) ??
      things.find(({ name, textureKey, text }) => !text && isHero.test(`${name} ${textureKey}`)) ??
      things.find(({ object: { body } }) => body && body.physicsType !== 1 && !body.isStatic)
    );
  }

  private get controls(): Array<Thing> {
    const { sight } = this.run;
    const { running } = sight;
    const live = sight.things.filter(({ scene }) => scene && running.includes(scene));
    return [...live, ...sight.html].filter((thing) => thing.isInteractive && thing.seenBox);
  }

  /** The keys that the running scenes listen for. */
  private get keys(): Array<string> {
    const keyCodes = this.run.sight.running.flatMap(({ sys: { input } }) => [
      ...Object.keys(input?.keyboard?.keys ?? []).map(Number),
      ...(input?.keyboard?.eventNames() ?? []).map((event) => {
        const [, name = ""] = /^key(?:down|up)[-_](.+)$/.exec(String(event)) ?? [];
        return name.length === 1 ? name.charCodeAt(0) : (eventKeys[name] ?? 0);
      }),
    ]);
    return [...new Set(keyCodes.flatMap((keyCode) => keyWithKeyCode(keyCode)?.code ?? []))];
  }

  private triesOf(name: string, more = 0): number {
    const key = `${this.run.sight.sceneKeys} ${name}`;
    const tries = this.tries.get(key) ?? 0;
    this.tries.set(key, tries + more);
    return tries;
  }

  private weighted<A>(
    items: ReadonlyArray<A>,
    weigh: (item: A, index: number) => number = () => 1,
  ) {
    const weights = items.map(weigh);
    let left = this.random() * weights.reduce((sum, weight) => sum + weight, 0);
    return items.find((_, index) => {
      left -= weights[index] ?? 0;
      return left < 0;
    });
  }

  private anywhere(): Point {
    const { width, height } = this.run.sight.game.scale;
    return { x: width * (0.05 + 0.9 * this.random()), y: height * (0.05 + 0.9 * this.random()) };
  }

  private async attempt(step: Step): Promise<void> {
    try {
      await act(this.run, step);
    } catch (error) {
      // Its target went away, which is no matter.
      if (!(error instanceof StepFailed)) throw error;
      this.run.input.releaseAll();
    }
  }

  private async clickControl(): Promise<void> {
    const { texts } = this.run.sight;
    const control = this.weighted(this.controls, ({ label, box }) => {
      const captions = texts.filter(({ centre }) => box && holdsPoint(box, centre));
      const words = [label, ...captions.map(({ text }) => text)].join(" ");
      const appeal = uninviting.test(words) ? 0.1 : inviting.test(words) ? 8 : 1;
      return appeal / (1 + this.triesOf(label));
    });
    if (control === undefined) return;
    this.triesOf(control.label, 1);
    await this.attempt({ click: { id: control.id } });
  }

  private async pressKey(): Promise<void> {
    const keys = [...new Set([...this.keys, "Space", "Enter"])];
    const weigh = (key: string) => (leaving.includes(key) ? 0.3 : 1) / (1 + this.triesOf(key));
    const key = this.weighted(keys, weigh) ?? "Space";
    this.triesOf(key, 1);
    await this.attempt({ press: key });
    // What pauses a game usually resumes it too.
    if (key !== "KeyP" && key !== "Escape") return;
    await this.run.tick(30);
    await this.attempt({ press: key });
  }

  private async steer(): Promise<void> {
    const pairs = Object.values(directions);
    const actions = this.keys.filter((key) => !steering.includes(key) && !leaving.includes(key));
    const [first = [], second = []] = [
      this.weighted(pairs),
      this.weighted([...pairs, ...pairs.map(() => [])]),
    ];
    const action = this.random() < 0.5 ? this.weighted(actions) : undefined;
    for (const key of [...first, ...second, ...(action ? [action] : [])])
      this.run.input.key(key, true);
    await this.run.tick(framesOf(0.2 + 1.5 * this.random() ** 2));
    this.run.input.releaseAll();
  }

  /** Steers towards the nearest object of one kind, as when collecting or attacking. */
  private async chase(): Promise<void> {
    const { run } = this;
    const kindOf = ({ name, textureKey, object }: Thing) => name || textureKey || object.type;
    const others = () => {
      const avatar = this.avatar;
      return run.sight.things.filter(
        (thing) => thing !== avatar && !thing.parent && thing.text === undefined && thing.box,
      );
    };
    const isSmall = ({ box }: Thing) => (box?.width ?? 0) < run.sight.game.scale.width / 4;
    const kind = this.weighted([...new Set(others().filter(isSmall).map(kindOf))]);
    for (let left = framesOf(1 + 4 * this.random()); left > 0; left -= 3) {
      const { avatar } = this;
      const prey =
        avatar &&
        nearestTo(
          avatar,
          others().filter((thing) => kindOf(thing) === kind),
        );
      if (avatar === undefined || prey === undefined) break;
      const [across, down] = [prey.x - avatar.x, prey.y - avatar.y];
      const wanted = { left: across < -6, right: across > 6, up: down < -6, down: down > 6 };
      for (const way of ["left", "right", "up", "down"] as const) {
        for (const key of directions[way]) run.input.key(key, wanted[way]);
      }
      await run.tick(3);
    }
    run.input.releaseAll();
  }

  private async drag(draggable: ReadonlyArray<Thing>): Promise<void> {
    const source = this.weighted(draggable);
    const others = this.controls.filter((thing) => thing !== source);
    const end = this.weighted(others, ({ object }) => (object.input?.dropZone ? 6 : 1));
    const from = source ? { id: source.id } : this.anywhere();
    const to = end && this.random() < 0.85 ? { id: end.id } : this.anywhere();
    await this.attempt({ drag: { from, to, seconds: 0.2 } });
  }

  private async clickAnywhere(): Promise<void> {
    const { sight } = this.run;
    const shown = sight.things.filter((thing) => !thing.isInteractive && thing.seenBox);
    const aimed = this.random() < 0.5 ? this.weighted(shown) : undefined;
    const target = aimed ? { id: aimed.id } : this.anywhere();
    this.triesOf("anywhere", 1);
    await this.attempt(
      this.random() < 0.8 ? { click: target } : { hold: { mouse: target, seconds: 0.6 } },
    );
  }
}
