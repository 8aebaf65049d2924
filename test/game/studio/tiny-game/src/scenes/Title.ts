import Phaser from "phaser";
import * as frame from "../frame/index.ts";

export class Title extends Phaser.Scene {
  constructor() {
    super("Title");
  }

  create(): void {
    frame.sprite(this, 640, 360, "sky");
    frame.glow(this, 640, 240, 380, frame.settings.colors.accent, 0.3);
    frame.motes(this, 0xffe9a8);
    frame.label(this, 640, 240, "Star Jar", "title");
    frame.label(this, 640, 340, `Catch three stars. Best: ${frame.state.best}`);
    const start = () => {
      frame.resetState();
      frame.go(this, "Play");
    };
    frame.button(this, 640, 464, "Start", start, { keys: ["ENTER"] }).setName("startButton");
    frame.music(this, "theme");
  }
}
