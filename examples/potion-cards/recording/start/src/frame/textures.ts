/** Textures that the frame paints itself: those for effects, and stand-ins for art yet to come. */
import Phaser from "phaser";

export interface ImagePlan {
  kind: "sprite" | "background" | "tile" | "ui";
  size: [number, number];
  /** The physics body. Default: the whole size. */
  body?: [number, number];
  /** From the picture's centre to the body's. */
  bodyOffset?: [number, number];
  frames: number;
  animations: Array<{ name: string; frames: number[]; fps: number; loop: boolean }>;
}

/** A colour for canvas and text styles. `light` from -1 to 1 mixes in black or white. */
export function css(color: number, alpha = 1, light = 0): string {
  const { r, g, b } = Phaser.Display.Color.IntegerToRGB(color);
  const mixed = [r, g, b].map((part) => Math.round(part + light * (light > 0 ? 255 - part : part)));
  return `rgba(${mixed.join(",")},${alpha})`;
}

/** Paints a texture with the canvas API, once for each key, and returns the key. */
export function paint(
  scene: Phaser.Scene,
  key: string,
  [width, height]: [number, number],
  draw: (pen: CanvasRenderingContext2D) => void,
): string {
  const texture = scene.textures.exists(key)
    ? null
    : scene.textures.createCanvas(key, width, height);
  if (texture) {
    draw(texture.context);
    texture.refresh();
  }
  return key;
}

/** White shapes to tint: fx-glow, fx-dot, fx-ring, fx-vignette, fx-star, fx-leaf, fx-cloud. */
export function paintEffects(scene: Phaser.Scene): void {
  const radial = (key: string, size: number, alphas: number[], reach = 0.5) =>
    paint(scene, key, [size, size], (pen) => {
      const middle = size / 2;
      const fill = pen.createRadialGradient(middle, middle, 0, middle, middle, size * reach);
      for (const [index, alpha] of alphas.entries()) {
        fill.addColorStop(index / (alphas.length - 1), css(0xffffff, alpha));
      }
      pen.fillStyle = fill;
      pen.fillRect(0, 0, size, size);
    });
  radial("fx-glow", 256, [1, 0.62, 0.34, 0.16, 0.05, 0]);
  radial("fx-dot", 24, [1, 1, 0.45, 0]);
  radial("fx-ring", 256, [0, 0, 0, 0, 0, 0, 0.04, 0.1, 0.25, 1, 0]);
  radial("fx-vignette", 256, [0, 0, 0.08, 0.5, 1], 0.71);
  paint(scene, "fx-star", [32, 32], (pen) => {
    pen.fillStyle = "#fff";
    pen.fill(new Path2D("M16 0Q18 14 32 16Q18 18 16 32Q14 18 0 16Q14 14 16 0"));
  });
  paint(scene, "fx-leaf", [32, 32], (pen) => {
    pen.fillStyle = "#fff";
    pen.fill(new Path2D("M3 27Q3 5 29 5Q27 27 3 27"));
  });
  paint(scene, "fx-cloud", [64, 64], (pen) => {
    pen.fillStyle = pen.shadowColor = "#fff";
    pen.shadowBlur = 8;
    pen.fill(
      new Path2D("M20 44a12 12 0 0 1-1-23a14 14 0 0 1 26 1a12 12 0 0 1 1 22a15 15 0 0 1-26 0"),
    );
  });
}

/**
 * Cuts a loaded sheet into its frames. WebGL maps a frame by its share of the texture, so a sheet
 * that is said to be smaller than it is keeps its detail, and measures as planned. `trim` is the
 * x, y, width and height of the part of each frame that the sheet holds.
 */
export function cutSheet(
  scene: Phaser.Scene,
  key: string,
  plan: ImagePlan,
  density: number,
  trim?: number[],
): void {
  if (!scene.textures.exists(key)) return;
  const { source } = scene.textures.getFrame(key);
  const size: [number, number] = [source.width / density, source.height / density];
  if (scene.renderer.type === Phaser.CANVAS && source.image instanceof HTMLImageElement) {
    const { image } = source;
    scene.textures.remove(key);
    paint(scene, key, size, (pen) => pen.drawImage(image, 0, 0, ...size));
  } else {
    [source.width, source.height] = size;
    scene.textures.getFrame(key).setSize(...size);
  }
  const [left, top, width, height] = trim ?? [0, 0, ...plan.size];
  const columns = Math.floor(size[0] / width);
  for (let frame = 0; frame < plan.frames; frame++) {
    const [x, y] = [(frame % columns) * width, Math.floor(frame / columns) * height];
    const cut = scene.textures.get(key).add(frame, 0, x, y, width, height);
    if (trim) cut?.setTrim(...plan.size, left, top, width, height);
  }
}

/** A labelled box of the planned size, with the planned frames. */
export function paintStandIn(scene: Phaser.Scene, key: string, plan: ImagePlan): void {
  const [width, height] = plan.size;
  const hue = [...key].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  const faint = plan.kind === "background";
  paint(scene, key, plan.size, (pen) => {
    pen.fillStyle = `hsl(${hue} 45% 45% / ${faint ? 0.15 : 1})`;
    pen.roundRect(0, 0, width, height, plan.kind === "sprite" ? Math.min(width, height) / 4 : 0);
    pen.fill();
    pen.fillStyle = "#fff";
    pen.font = "12px sans-serif";
    pen.textAlign = "center";
    pen.fillText(key, width / 2, height / 2 + 4, width);
  });
  for (let frame = 0; frame < plan.frames; frame++) {
    scene.textures.get(key).add(frame, 0, 0, 0, width, height);
  }
}
