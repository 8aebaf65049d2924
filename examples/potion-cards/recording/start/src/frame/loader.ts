/** Loads assets and makes their animations, as src/presentation/ says. Gaps get stand-ins. */
import Phaser from "phaser";
import manifest from "../../assets/manifest.json";
import { images, sounds } from "../generated/catalog.ts";
import { paces } from "../presentation/animations.ts";
import { later } from "../presentation/loading.ts";
import { settings } from "./settings.ts";
import { cutSheet, type ImagePlan, paintStandIn } from "./textures.ts";

export interface Pace {
  fps?: number;
  loop?: boolean;
  /** Plays forwards, then backwards. */
  yoyo?: boolean;
  /** Milliseconds between two loops, as for a blink. */
  rest?: number;
  /** Starts on a frame of its own, so that a crowd does not move as one. */
  outOfStep?: boolean;
}

/** Base64 by path, from packed.js. A page opened from disk may not fetch its own files. */
declare const packedFiles: Record<string, string>;

export const fromDisk = location.protocol === "file:";

const urlOf = (path: string) => (fromDisk ? `data:;base64,${packedFiles[path]}` : path);

const plans: Record<string, ImagePlan | undefined> = images;
const paceOf: Record<string, Pace | undefined> = paces;
const files: Record<"images" | "sounds", Record<string, string | undefined>> = manifest;
const densities: Record<string, number | undefined> = manifest.densities;
const trims: Record<string, number[] | undefined> = manifest.trims;

/** The keys that are not ready yet. */
const waiting = new Set<string>([...Object.keys(images), ...sounds]);

function prepareImage(scene: Phaser.Scene, key: string, plan: ImagePlan): void {
  if (files.images[key]) cutSheet(scene, key, plan, densities[key] ?? 1, trims[key]);
  else paintStandIn(scene, key, plan);
  for (const planned of plan.animations) {
    const name = `${key}-${planned.name}`;
    const { fps, loop, yoyo, rest, outOfStep } = { ...planned, ...paceOf[name] };
    scene.anims.create({
      key: name,
      frames: planned.frames.map((frame) => ({ key, frame })),
      frameRate: fps,
      repeat: loop ? -1 : 0,
      repeatDelay: rest ?? 0,
      yoyo: yoyo ?? false,
      randomFrame: outOfStep ?? false,
    });
  }
}

function prepare(scene: Phaser.Scene, key: string): void {
  const plan = plans[key];
  if (plan) prepareImage(scene, key, plan);
  else if (!files.sounds[key] && scene.sound instanceof Phaser.Sound.WebAudioSoundManager) {
    scene.cache.audio.add(key, scene.sound.context.createBuffer(1, 4410, 22050));
  }
}

/** In a scene's `preload`: the first scene's assets, or all that are left, behind a bar. */
export function loadAssets(scene: Phaser.Scene, which: "first" | "rest"): void {
  const keys = [...waiting].filter((key) => which === "rest" || !later.some((it) => it === key));
  if (keys.length === 0) return;
  for (const key of keys) {
    const [image, sound] = [files.images[key], files.sounds[key]];
    if (image) scene.load.image(key, urlOf(image));
    if (sound) scene.load.audio(key, { url: urlOf(sound), type: sound.replace(/.*\./, "") });
  }
  const { width, height, colors } = settings;
  const { PROGRESS, COMPLETE } = Phaser.Loader.Events;
  const bar = scene.add.rectangle(width / 2, height / 2, width / 3, 8, colors.accent);
  const show = (share: number) => bar.setScale(share, 1);
  show(0);
  scene.load.on(PROGRESS, show).once(COMPLETE, () => {
    scene.load.off(PROGRESS, show);
    bar.destroy();
    for (const key of keys) if (waiting.delete(key)) prepare(scene, key);
  });
}

/** Makes a scene wait for what loads `later`. A `preload` of its own still runs. */
export function loadRestBefore(scene: Phaser.Scene & { preload?: () => void }): void {
  const own = scene.preload;
  scene.preload = () => {
    loadAssets(scene, "rest");
    own?.call(scene);
  };
}

/** An asset that is used before it has loaded would be a silent gap. */
export function demand(key: string): void {
  if (!waiting.has(key)) return;
  throw new Error(`The first scene uses "${key}": take it out of src/presentation/loading.ts.`);
}
