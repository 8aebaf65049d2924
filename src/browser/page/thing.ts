/** One shown object at one moment: where it is in the world and on the screen. */
import { intersection } from "../boxes.ts";
import type { Box, ObjectView, Point } from "../page-api.ts";
import {
  apply,
  boxAround,
  centreOf,
  cornersOf,
  identity,
  type Matrix,
  transformed,
} from "./geometry.ts";
import { drawingOf } from "./graphics.ts";
import type { Camera, Game, GameObject, Scene } from "./phaser.ts";
import { plainRecord } from "./plain.ts";

const ids = new WeakMap<object, number>();
let lastId = 0;

export const screenOf = ({ scale }: Game): Box => ({
  x: 0,
  y: 0,
  width: scale.width,
  height: scale.height,
});

/** Leaves out the camera's shake, as a player's eye does. */
export const throughCamera = (camera: Camera, world: Point, scroll: Point): Point => {
  const pivot = { x: camera.width * camera.originX, y: camera.height * camera.originY };
  const centre = { x: camera.x + pivot.x, y: camera.y + pivot.y };
  const { rotation, zoom, zoomX = zoom, zoomY = zoom } = camera;
  return apply(
    transformed(identity, centre, rotation, zoomX, zoomY),
    world.x - camera.scrollX * scroll.x - pivot.x,
    world.y - camera.scrollY * scroll.y - pivot.y,
  );
};

const localBox = (object: GameObject): Box | undefined => {
  if (object.commandBuffer !== undefined) return drawingOf(object.commandBuffer).box;
  const { originX = 0, originY = 0, scaleX = 1, scaleY = 1 } = object;
  // A bitmap text alone reports its size with the scale applied.
  const isScaled = object.type.endsWith("BitmapText");
  const width = (object.width ?? 0) / (isScaled ? scaleX : 1);
  const height = (object.height ?? 0) / (isScaled ? scaleY : 1);
  if (!(width !== 0 || height !== 0)) return undefined;
  return { x: -originX * width, y: -originY * height, width, height };
};

const htmlBox = (game: Game, element: Element): Box | undefined => {
  const canvas = game.canvas?.getBoundingClientRect();
  if (canvas === undefined || canvas.width === 0) return undefined;
  const { x, y, width, height } = element.getBoundingClientRect();
  const [across, down] = [game.scale.width / canvas.width, game.scale.height / canvas.height];
  return {
    x: (x - canvas.x) * across,
    y: (y - canvas.y) * down,
    width: width * across,
    height: height * down,
  };
};

export class Thing implements Point {
  readonly matrix: Matrix;
  readonly x: number;
  readonly y: number;
  readonly alpha: number;
  readonly scroll: Point;
  readonly children: Array<Thing> = [];
  private placed?: { readonly camera?: Camera; readonly box?: Box };

  /** An HTML element has no scene. `order` is its place in the drawing of the whole screen. */
  constructor(
    readonly game: Game,
    readonly object: GameObject,
    readonly order: number,
    readonly scene?: Scene,
    readonly parent?: Thing,
  ) {
    const { x = 0, y = 0, rotation = 0, scaleX = 1, scaleY = 1 } = object;
    this.matrix = transformed(parent?.matrix ?? identity, { x, y }, rotation, scaleX, scaleY);
    this.x = this.matrix.x;
    this.y = this.matrix.y;
    this.alpha = (parent?.alpha ?? 1) * (object.alpha ?? 1);
    this.scroll = {
      x: (parent?.scroll.x ?? 1) * (object.scrollFactorX ?? 1),
      y: (parent?.scroll.y ?? 1) * (object.scrollFactorY ?? 1),
    };
  }

  get id(): number {
    const identified = this.object.node ?? this.object;
    if (!ids.has(identified)) ids.set(identified, ++lastId);
    return ids.get(identified) ?? 0;
  }

  get name(): string {
    return String(this.object.name ?? "");
  }

  /** Set for texts alone. */
  get text(): string | undefined {
    const { text, type } = this.object;
    return typeof text === "string" && /Text|HTML/.test(type) ? text : undefined;
  }

  /** Its own text, or that of the texts inside it. */
  get wording(): string | undefined {
    return (
      this.text ?? (this.children.flatMap((child) => child.wording ?? []).join(" ") || undefined)
    );
  }

  get textureKey(): string | undefined {
    const texture = this.object.displayTexture ?? this.object.texture;
    return this.text === undefined ? texture?.key : undefined;
  }

  get isInteractive(): boolean {
    return this.object.input?.enabled === true;
  }

  get ancestors(): Array<Thing> {
    return this.parent === undefined ? [] : [this.parent, ...this.parent.ancestors];
  }

  get descendants(): Array<Thing> {
    return this.children.flatMap((child) => [child, ...child.descendants]);
  }

  /** How a message names it. */
  get label(): string {
    const name = this.name || this.wording?.replace(/\s+/g, " ").slice(0, 40) || this.textureKey;
    return name ? `${this.object.type} "${name}"` : this.object.type;
  }

  get camera(): Camera | undefined {
    return this.place().camera;
  }

  /** In screen pixels. */
  get box(): Box | undefined {
    return this.place().box;
  }

  /** The part of it that is on screen. What has no size counts as a point. */
  get seenBox(): Box | undefined {
    const { camera, box } = this.place();
    if (this.scene === undefined) return box;
    if (camera === undefined || (box?.width === 0 && box.height === 0)) return undefined;
    const inCamera = intersection(box ?? { ...this.centre, width: 0, height: 0 }, camera);
    return inCamera && intersection(inCamera, screenOf(this.game));
  }

  get centre(): Point {
    const { camera, box } = this.place();
    if (box !== undefined) return centreOf(box);
    return camera === undefined ? { x: 0, y: 0 } : throughCamera(camera, this, this.scroll);
  }

  /** A box of its own coordinates, in screen pixels. */
  onScreen(local: Box, camera = this.camera): Box | undefined {
    if (camera === undefined) return undefined;
    return boxAround(
      cornersOf(local).map(({ x, y }) =>
        throughCamera(camera, apply(this.matrix, x, y), this.scroll),
      ),
    );
  }

  /** A point of the screen in its own coordinates. It has none while it is squashed flat. */
  toLocal(point: Point): Point | undefined {
    const { camera } = this;
    if (camera === undefined) return undefined;
    const seen = (x: number, y: number) => {
      const place = throughCamera(camera, apply(this.matrix, x, y), this.scroll);
      return { x: place.x - point.x, y: place.y - point.y };
    };
    const [origin, right, below] = [seen(0, 0), seen(1, 0), seen(0, 1)];
    const cross = (from: Point, to: Point) => from.x * to.y - from.y * to.x;
    const area = cross(origin, right) + cross(right, below) + cross(below, origin);
    if (Math.abs(area) < 1e-9) return undefined;
    return { x: cross(below, origin) / area, y: cross(origin, right) / area };
  }

  get view(): ObjectView {
    const { object, box } = this;
    const body = object.body ?? undefined;
    const touches = (side: "down" | "left" | "right") =>
      body?.blocked?.[side] === true || body?.touching?.[side] === true;
    return {
      id: this.id,
      name: this.name,
      type: object.type,
      scene: this.scene?.sys.settings.key ?? "",
      x: this.x,
      y: this.y,
      vx: body?.velocity?.x ?? 0,
      vy: body?.velocity?.y ?? 0,
      width: box?.width ?? 0,
      height: box?.height ?? 0,
      screen: this.centre,
      visible: this.seenBox !== undefined,
      interactive: this.isInteractive,
      angle: ((object.rotation ?? 0) * 180) / Math.PI,
      alpha: this.alpha,
      texture: this.textureKey,
      frame: (object.displayFrame ?? object.frame)?.name,
      animation: (object.anims?.isPlaying && object.anims.currentAnim?.key) || null,
      text: this.wording,
      data: plainRecord(object.data?.list),
      body: body?.blocked && {
        x: body.x ?? 0,
        y: body.y ?? 0,
        width: body.width ?? 0,
        height: body.height ?? 0,
        onFloor: touches("down"),
        blockedLeft: touches("left"),
        blockedRight: touches("right"),
      },
    };
  }

  /** A bit for each camera that leaves it out. */
  private get ignoredBy(): number {
    return (this.object.cameraFilter ?? 0) | (this.parent?.ignoredBy ?? 0);
  }

  private place(): { readonly camera?: Camera; readonly box?: Box } {
    if (this.placed !== undefined) return this.placed;
    const { ignoredBy } = this;
    const views = (this.scene?.sys.cameras.cameras ?? [])
      .filter(({ visible, alpha, id }) => visible && alpha > 0.05 && (ignoredBy & id) === 0)
      .map((camera) => ({ camera, box: this.boxIn(camera) }));
    const seen = views.find(({ camera, box }) => box && intersection(box, camera)) ?? views[0];
    const { node } = this.object;
    this.placed = node ? { camera: seen?.camera, box: htmlBox(this.game, node) } : (seen ?? {});
    return this.placed;
  }

  /** A container that has a size is that large. Any other is as large as what it shows. */
  private boxIn(camera: Camera): Box | undefined {
    const local = localBox(this.object);
    if (local !== undefined && this.children.length === 0) return this.onScreen(local, camera);
    const drawn = boxAround(this.children.flatMap(({ box }) => (box ? cornersOf(box) : [])));
    const sized = local && this.onScreen(local, camera);
    // A size is centred on the container, and says nothing of children that are not.
    const centre = drawn && { ...centreOf(drawn), width: 0, height: 0 };
    const isCentred = sized && centre && intersection(middleOf(sized), centre);
    return isCentred ? sized : (drawn ?? sized);
  }
}

const middleOf = ({ x, y, width, height }: Box): Box => ({
  x: x + width / 4,
  y: y + height / 4,
  width: width / 2,
  height: height / 2,
});
