/** Loads the fonts and the first assets, and opens the first scene. */
import Phaser from "phaser";
import { extraFonts } from "../generated/fonts.ts";
import { scenes } from "../generated/scenes.ts";
import { later } from "../presentation/loading.ts";
import { goHome } from "./flow.ts";
import { loadAssets, loadRestBefore } from "./loader.ts";
import { settings } from "./settings.ts";
import { bindState, state } from "./store.ts";
import { latinOf } from "./text.ts";
import { paintEffects } from "./textures.ts";

export class Boot extends Phaser.Scene {
  constructor() {
    super("Boot");
  }

  preload(): void {
    const { fonts } = settings;
    for (const font of new Set([fonts.heading, fonts.body].map(latinOf))) {
      // Digits as tall as capitals, so that a 0 cannot pass for an o.
      this.load.font(font, `assets/fonts/${font}.woff2`, "woff2", { featureSettings: '"lnum"' });
    }
    for (const { family, weight } of extraFonts) {
      this.load.font(family, `assets/fonts/extra/${family}.woff2`, "woff2", { weight });
    }
    loadAssets(this, "first");
  }

  create(): void {
    bindState(this.game);
    this.sound.mute = state.muted;
    paintEffects(this);
    const others = later.length > 0 ? scenes.slice(1) : [];
    for (const scene of this.scene.manager.scenes) {
      if (others.some((Other) => scene instanceof Other)) loadRestBefore(scene);
    }
    this.scene.launch("Corner");
    goHome(this);
  }
}
