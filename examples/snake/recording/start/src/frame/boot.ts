/** Loads what the manifest lists, fills the gaps with stand-ins, and opens the first scene. */
import Phaser from "phaser";
import manifest from "../../assets/manifest.json";
import { images, sounds } from "../generated/catalog.ts";
import { extraFonts } from "../generated/fonts.ts";
import { goHome } from "./flow.ts";
import { settings } from "./settings.ts";
import { bindState, state } from "./store.ts";
import { latinOf } from "./text.ts";
import { cutSheet, type ImagePlan, paintEffects, paintStandIn } from "./textures.ts";

/** Base64 by path, from packed.js. A page opened from disk may not fetch its own files. */
declare const packedFiles: Record<string, string>;

export const fromDisk = location.protocol === "file:";

const urlOf = (path: string) => (fromDisk ? `data:;base64,${packedFiles[path]}` : path);

export class Boot extends Phaser.Scene {
  constructor() {
    super("Boot");
  }

  preload(): void {
    const { width, height, colors, fonts } = settings;
    const bar = this.add.rectangle(width / 2, height / 2, width / 3, 8, colors.accent);
    bar.setScale(0, 1);
    this.load.on(Phaser.Loader.Events.PROGRESS, (share: number) => bar.setScale(share, 1));
    this.load.once(Phaser.Loader.Events.COMPLETE, () => bar.destroy());

    for (const font of new Set([fonts.heading, fonts.body].map(latinOf))) {
      // Digits as tall as capitals, so that a 0 cannot pass for an o.
      this.load.font(font, `assets/fonts/${font}.woff2`, "woff2", { featureSettings: '"lnum"' });
    }
    for (const { family, weight } of extraFonts) {
      this.load.font(family, `assets/fonts/extra/${family}.woff2`, "woff2", { weight });
    }
    for (const [key, path] of Object.entries<string>(manifest.images)) {
      this.load.image(key, urlOf(path));
    }
    for (const [key, path] of Object.entries<string>(manifest.sounds)) {
      this.load.audio(key, { url: urlOf(path), type: path.slice(path.lastIndexOf(".") + 1) });
    }
  }

  create(): void {
    bindState(this.game);
    this.sound.mute = state.muted;
    paintEffects(this);
    const densities: Record<string, number | undefined> = manifest.densities;
    const trims: Record<string, number[] | undefined> = manifest.trims;
    for (const [key, plan] of Object.entries<ImagePlan>(images)) {
      if (key in manifest.images) cutSheet(this, key, plan, densities[key] ?? 1, trims[key]);
      else paintStandIn(this, key, plan);
      for (const { name, frames, fps, loop } of plan.animations) {
        this.anims.create({
          key: `${key}-${name}`,
          frames: frames.map((frame) => ({ key, frame })),
          frameRate: fps,
          repeat: loop ? -1 : 0,
        });
      }
    }
    if (this.sound instanceof Phaser.Sound.WebAudioSoundManager) {
      const silence = this.sound.context.createBuffer(1, 4410, 22050);
      for (const key of sounds) if (!(key in manifest.sounds)) this.cache.audio.add(key, silence);
    }
    this.scene.launch("Corner");
    goHome(this);
  }
}
