/** Watches every run for missing textures and frames that show, and for positions that are NaN. */
import type { Fault } from "../page-api.ts";
import type { Game, Texture } from "./phaser.ts";
import type { Sight } from "./sight.ts";
import type { Thing } from "./thing.ts";

type Symptom = Pick<Fault, "kind" | "message" | "stack" | "scene">;

/** What each of Phaser's fallbacks stands in for, and where the game asked for it. */
const fallbacks = new WeakMap<object, Pick<Fault, "message" | "stack">>();

/** An heir behaves as Phaser's shared fallback does, and can be told from the others. */
const heirOf = <A extends object>(fallback: A, message: string): A => {
  const heir: A = Object.create(fallback);
  fallbacks.set(heir, { message, stack: new Error().stack });
  return heir;
};

export const traceFallbacks = ({ textures }: Game): void => {
  const getTexture = textures.get;
  textures.get = (key) => {
    const texture = getTexture.call(textures, key);
    const isMissing = texture?.key === "__MISSING" && key !== "__MISSING" && key !== texture;
    return isMissing ? heirOf(texture, `texture "${String(key)}" is missing`) : texture;
  };
  const prototype: Texture | null = Object.getPrototypeOf(textures.list.__DEFAULT ?? {});
  const getFrame = prototype?.get;
  if (prototype === null || getFrame === undefined) return;
  prototype.get = function (name) {
    const frame = getFrame.call(this, name);
    const isNamed = Boolean(name) && typeof name !== "object";
    // A plain image has no other frame to show, so it looks as it should.
    const isMissing = isNamed && this.frameTotal > 1 && this.frames[String(name)] === undefined;
    return isMissing ? heirOf(frame, `texture "${this.key}" has no frame "${name}"`) : frame;
  };
};

/** Phaser only complains of a tileset with no image, and then draws a layer with no tiles. */
let lostTileset: Pick<Fault, "message" | "stack"> | undefined;

export const noteComplaint = (complaint: string, stack: string | undefined): void => {
  const [, key] = /^(?:Texture key "|Invalid Tileset Image: )([^"]+)/.exec(complaint) ?? [];
  if (key !== undefined) lostTileset = { message: `tileset image "${key}" is missing`, stack };
};

const symptomOf = (thing: Thing, sight: Sight): Omit<Symptom, "scene"> | undefined => {
  const { object } = thing;
  if (!Number.isFinite(Number(object.x ?? 0) + Number(object.y ?? 0))) {
    return { kind: "nan", message: `${thing.label} is at (${object.x}, ${object.y})` };
  }
  // A video holds the fallback until its first frame, and does not draw it.
  if (object.type === "Video") return undefined;
  const texture = object.displayTexture ?? object.texture;
  const frame = object.displayFrame ?? object.frame;
  const fallback =
    (object.tileset?.length === 0 ? lostTileset : undefined) ??
    (texture && fallbacks.get(texture)) ??
    (frame && fallbacks.get(frame)) ??
    (texture?.key === "__MISSING" ? { message: "a texture is missing" } : undefined);
  if (fallback === undefined) return undefined;
  const particles = object.getAliveParticleCount?.();
  const isSeen = particles === undefined ? thing.box && sight.isSeen(thing) : particles > 0;
  if (!isSeen) return undefined;
  const shower = thing.name ? thing.label : `an unnamed ${object.type}`;
  return { ...fallback, kind: "texture", message: `${fallback.message}, on ${shower}` };
};

export class Health {
  private suspected = new Set<string>();

  /** What was wrong at the last look too. A flicker of a few frames is nothing a player sees. */
  look(sight: Sight): Array<Symptom> {
    const symptoms: Array<Symptom> = [];
    for (const thing of sight.things) {
      const symptom = symptomOf(thing, sight);
      if (symptom) symptoms.push({ ...symptom, scene: thing.scene?.sys.settings.key });
    }
    for (const { sys } of sight.running) {
      const { scrollX = 0, scrollY = 0 } = sys.cameras.main ?? {};
      if (Number.isFinite(scrollX + scrollY)) continue;
      const message = `the camera is at (${scrollX}, ${scrollY})`;
      symptoms.push({ kind: "nan", message, scene: sys.settings.key });
    }
    // One coordinate may still be moving while the other is NaN.
    const steady = symptoms.map((symptom) =>
      symptom.kind === "nan"
        ? { ...symptom, message: symptom.message.replace(/(?<=\(|, )-?[\d.e+-]+(?=, |\)$)/g, "…") }
        : symptom,
    );
    const earlier = this.suspected;
    this.suspected = new Set(steady.map(({ message }) => message));
    return steady.filter(({ message }) => earlier.has(message));
  }
}
