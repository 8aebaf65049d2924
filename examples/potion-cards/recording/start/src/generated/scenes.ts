/** Every scene of src/scenes/. The game opens on the first. Gatecrew rewrites this file. */
import type Phaser from "phaser";

export const scenes: Array<new () => Phaser.Scene> = [];
