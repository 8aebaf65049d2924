/** All that the game shows at one moment. Each part is worked out when first asked for. */
import { encloses } from "../boxes.ts";
import type { Box, State } from "../page-api.ts";
import { drawingOf } from "./graphics.ts";
import { htmlObjects } from "./html.ts";
import { type Game, type GameObject, type Scene, status } from "./phaser.ts";
import { Thing } from "./thing.ts";

const faintest = 0.05;
const opaque = 0.95;

export const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

export const nameMatcher = (pattern: string): ((name: string) => boolean) => {
  if (!pattern.includes("*")) return (name) => name === pattern;
  const expression = new RegExp(`^${pattern.split("*").map(escaped).join(".*")}$`);
  return (name) => name !== "" && expression.test(name);
};

const hasInk = ({ style }: GameObject): boolean =>
  (style?.strokeThickness ?? 0) > 0 ||
  !/^(transparent|rgba\(.*,\s*0(\.0*)?\s*\)|#[\da-f]{6}00|#[\da-f]{3}0)$/i.test(`${style?.color}`);

export const isMasked = (thing: Thing): boolean =>
  [thing, ...thing.ancestors].some(
    ({ object: { mask, filters } }) =>
      Boolean(mask) ||
      (filters?.internal.list.length ?? 0) + (filters?.external.list.length ?? 0) > 0,
  );

const pixelAlphas = new Map<string, number>();

/** The least opacity of an image over a few points of a box that it encloses. */
const imageOpacity = ({ game, object: { frame }, box: whole }: Thing, box: Box): number => {
  if (frame === undefined || whole === undefined) return 0;
  const at = (across: number, down: number) => {
    const x = Math.floor(((box.x + across * box.width - whole.x) / whole.width) * frame.realWidth);
    const y = Math.floor(((box.y + down * box.height - whole.y) / whole.height) * frame.realHeight);
    const place = `${frame.texture.key} ${frame.name} ${x >> 2} ${y >> 2}`;
    if (!pixelAlphas.has(place)) {
      pixelAlphas.set(place, game.textures.getPixelAlpha(x, y, frame.texture.key, frame.name) ?? 0);
    }
    return (pixelAlphas.get(place) ?? 0) / 255;
  };
  try {
    return Math.min(at(0.5, 0.5), at(0.1, 0.2), at(0.9, 0.2), at(0.1, 0.8), at(0.9, 0.8));
  } catch {
    // A texture that lives only on the GPU has no pixels to read.
    return 0;
  }
};

/** How well `cover` hides what is in the box behind it, from 0 to 1. */
const opacityOver = (cover: Thing, box: Box): number => {
  const { object } = cover;
  if (!/^(Rectangle|Graphics|Image)$/.test(object.type) || (object.blendMode ?? 0) > 0) return 0;
  if (object.rotation || object.isCropped || isMasked(cover)) return 0;
  if (cover.box === undefined || !encloses(cover.box, box, 1)) return 0;
  if (object.type === "Image") return cover.alpha * imageOpacity(cover, box);
  if (object.type === "Rectangle")
    return object.isFilled ? cover.alpha * (object.fillAlpha ?? 1) : 0;
  return drawingOf(object.commandBuffer ?? []).fills.reduce((most, fill) => {
    const filled = cover.onScreen(fill.box);
    return filled && encloses(filled, box, 1) ? Math.max(most, cover.alpha * fill.alpha) : most;
  }, 0);
};

export class Sight {
  private foundThings?: Array<Thing>;
  private foundHtml?: Array<Thing>;
  private foundTexts?: Array<Thing>;

  constructor(readonly game: Game) {}

  get running(): Array<Scene> {
    return this.game.scene.scenes.filter(({ sys }) => sys.settings.status === status.running);
  }

  /** Those that run or are paused. */
  get liveScenes(): Array<Scene> {
    return this.game.scene.scenes.filter(
      ({ sys: { settings } }) =>
        settings.status === status.running || settings.status === status.paused,
    );
  }

  get sceneKeys(): Array<string> {
    return this.running.map(({ sys }) => sys.settings.key);
  }

  /** The lowest running scene that shows anything: overlays come above it. */
  get mainScene(): Scene | undefined {
    const { running } = this;
    return running.find(({ sys }) => sys.displayList.list.length > 0) ?? running[0];
  }

  get state(): State {
    return this.game.registry.list;
  }

  /** The shown objects of running and paused scenes, in drawing order. */
  get things(): ReadonlyArray<Thing> {
    if (this.foundThings !== undefined) return this.foundThings;
    const things: Array<Thing> = [];
    const visit = (objects: ReadonlyArray<GameObject>, scene: Scene, parent?: Thing) => {
      for (const object of objects) {
        if (object.visible === false) continue;
        const thing = new Thing(this.game, object, things.length, scene, parent);
        if (thing.alpha < faintest) continue;
        things.push(thing);
        parent?.children.push(thing);
        if (Array.isArray(object.list)) visit(object.list, scene, thing);
      }
    };
    for (const scene of this.drawnScenes) visit(scene.sys.displayList.list, scene);
    this.foundThings = things;
    return things;
  }

  get html(): ReadonlyArray<Thing> {
    this.foundHtml ??= htmlObjects().map((object) => new Thing(this.game, object, Infinity));
    return this.foundHtml;
  }

  /** The texts that a player can read. */
  get texts(): ReadonlyArray<Thing> {
    this.foundTexts ??= [...this.things, ...this.html].filter(
      (thing) => thing.text?.trim() && hasInk(thing.object) && this.isSeen(thing),
    );
    return this.foundTexts;
  }

  /** All objects, also the hidden ones. */
  get objectCount(): number {
    const count = (objects: ReadonlyArray<GameObject>): number =>
      objects.reduce((sum, { list }) => sum + 1 + (Array.isArray(list) ? count(list) : 0), 0);
    return count(this.drawnScenes.flatMap(({ sys }) => sys.displayList.list));
  }

  /** HTML elements, by id or name, stand in only when no object of the game has the name. */
  named(pattern: string): Array<Thing> {
    const matches = nameMatcher(pattern);
    const things = this.things.filter(({ name }) => matches(name));
    return things.length > 0 ? things : this.html.filter(({ name }) => matches(name));
  }

  /** On screen, with nothing in front that is at least this opaque. */
  isSeen(thing: Thing, opacity = opaque): boolean {
    const box = thing.seenBox;
    if (box === undefined || thing.scene === undefined) return box !== undefined;
    const isCovered = () =>
      this.things.some((cover) => cover.order > thing.order && opacityOver(cover, box) >= opacity);
    return !this.isWiped(thing, opacity, box) && !isCovered();
  }

  /** Behind a camera's finished fade, or the background of a higher scene. */
  isWiped(thing: Thing, opacity: number, box = thing.seenBox): boolean {
    if (box === undefined || thing.scene === undefined) return false;
    const scenes = this.drawnScenes;
    return scenes.slice(scenes.indexOf(thing.scene)).some((scene) => {
      const camera = scene === thing.scene ? thing.camera : scene.sys.cameras.main;
      if (camera === undefined || !camera.visible || !encloses(camera, box, 1)) return false;
      const fade = camera.fadeEffect?.isComplete ? camera.fadeEffect.alpha : 0;
      const background = scene === thing.scene ? 0 : camera.backgroundColor.alpha / 255;
      return Math.max(fade, background) * camera.alpha >= opacity;
    });
  }

  private get drawnScenes(): Array<Scene> {
    return this.liveScenes.filter(({ sys }) => sys.settings.visible);
  }
}
