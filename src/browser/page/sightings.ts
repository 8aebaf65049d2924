/** Finds what a frame shows in passing: texts, new particles, and camera effects that have begun. */
import type { Passing } from "../conditions.ts";
import type { Point, State } from "../page-api.ts";
import { apply } from "./geometry.ts";
import type { Camera, GameObject } from "./phaser.ts";
import { shown } from "./plain.ts";
import type { Sight } from "./sight.ts";

export interface Sighting {
  /** How a message tells of it. */
  readonly label: string;
  readonly traits: State;
  /** One for each thing that it counts as, in world pixels. */
  readonly points: ReadonlyArray<Point>;
  readonly text?: string;
  /** Its own name and those of its containers. */
  readonly names?: ReadonlyArray<string>;
}

export type Spotter = (sight: Sight) => Array<Sighting>;

const spotTexts: Spotter = ({ texts }) =>
  texts.map((thing) => {
    const names = [thing, ...thing.ancestors].flatMap(({ name }) => name || []);
    const label = shown(thing.text) + (names.length > 0 ? ` in ${names.at(-1)}` : "");
    return { label, traits: {}, points: [thing], text: thing.text, names };
  });

interface Particle extends Point {
  readonly lifeCurrent: number;
  readonly frame?: { readonly texture: { readonly key: string } };
}

interface Emitting extends GameObject {
  readonly alive?: ReadonlyArray<Particle>;
  /** Before Phaser 3.60, the game object is a manager of emitters. */
  readonly emitters?: { readonly list: ReadonlyArray<Emitting> };
}

const emittersIn = (object: Emitting): ReadonlyArray<Emitting> =>
  object.type.startsWith("ParticleEmitter") ? (object.emitters?.list ?? [object]) : [];

/** Phaser uses a dead particle again, and then it has more life left than when last seen. */
const particleSpotter = (): Spotter => {
  const lives = new WeakMap<Particle, number>();
  const isNew = (particle: Particle): boolean => {
    const before = lives.get(particle) ?? -Infinity;
    lives.set(particle, particle.lifeCurrent);
    return particle.lifeCurrent > before;
  };
  return ({ things }) =>
    things.flatMap(({ object, matrix }) =>
      emittersIn(object).flatMap(({ alive = [], visible }) => {
        const born = visible === false ? [] : alive.filter(isNew);
        if (born.length === 0) return [];
        const texture = born[0]?.frame?.texture.key;
        return {
          label: `${born.length} of ${shown(texture)} at once`,
          traits: { texture, burst: born.length },
          points: born.map(({ x, y }) => apply(matrix, x, y)),
        };
      }),
    );
};

interface CameraEffect {
  readonly isRunning: boolean;
  readonly duration: number;
}

interface Effectful extends Camera {
  readonly shakeEffect?: CameraEffect & { readonly intensity: Point };
  readonly flashEffect?: CameraEffect & Readonly<Record<"red" | "green" | "blue", number>>;
  on(event: string, listener: () => void): void;
}

const hasEffects = (camera: Camera): camera is Effectful => "flashEffect" in camera;

/** Effects are read after the frame, so one that was replaced before it was drawn is left out. */
const cameraSpotter = (
  startEvent: string,
  read: (camera: Effectful) => Omit<Sighting, "points"> | undefined,
): Spotter => {
  const hasBegun = new WeakMap<Camera, boolean>();
  return ({ running }) =>
    running
      .flatMap(({ sys }) => sys.cameras.cameras.filter(hasEffects))
      .flatMap((camera) => {
        if (!hasBegun.has(camera)) camera.on(startEvent, () => hasBegun.set(camera, true));
        const effect = hasBegun.get(camera) !== false && camera.visible && read(camera);
        hasBegun.set(camera, false);
        return effect ? { ...effect, points: [camera] } : [];
      });
};

const readShake = ({ shakeEffect: effect, width, height }: Effectful) => {
  if (!effect?.isRunning) return undefined;
  const pixels = Math.abs(effect.intensity.x * width || effect.intensity.y * height);
  const seconds = effect.duration / 1000;
  if (!(pixels > 0)) return undefined;
  return { label: `${shown(pixels)} px for ${shown(seconds)} s`, traits: { pixels, seconds } };
};

const readFlash = ({ flashEffect: effect }: Effectful) => {
  if (!effect?.isRunning) return undefined;
  const parts = [effect.red, effect.green, effect.blue];
  const color = `#${parts.map((part) => Math.round(part).toString(16).padStart(2, "0")).join("")}`;
  const seconds = effect.duration / 1000;
  return { label: `${color} for ${shown(seconds)} s`, traits: { color, seconds } };
};

export const makeSpotters = (): Record<Passing, Spotter> => ({
  shown: spotTexts,
  particles: particleSpotter(),
  shake: cameraSpotter("camerashakestart", readShake),
  flash: cameraSpotter("cameraflashstart", readFlash),
});
