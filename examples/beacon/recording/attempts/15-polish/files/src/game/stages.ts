/** Runs the night: three waves with breaks between, then the Queen and her escort. */
import type Phaser from "phaser";
import { banner, ring, settings, sfx, state } from "../frame/index.ts";
import { inside, layers } from "./space.ts";
import {
  breakTime,
  gates,
  hud,
  lantern,
  mothLetters,
  points,
  spawnWarning,
  stages,
  waveCount,
} from "./tuning.ts";
import type { Village } from "./village.ts";
import type { World } from "./world.ts";

const { width, height, colors } = settings;
const advice = [
  "Throw sparks at the moths. Keep the lantern lit!",
  "Zig-zaggers are fast. Let them come close!",
  "Armoured moths take three hits!",
  "Dodge her dust. Hit her to break her dive!",
];

export const queenName = "The Moth Queen";
export const isQueenStage = () => state.wave > waveCount;
const stage = () => stages[state.wave - 1];

function nextMoth() {
  const { run, carrierEvery } = stage();
  const [letter, gate] = run[state.spawned % run.length].split("-");
  return {
    kind: mothLetters[letter as keyof typeof mothLetters],
    gate: gates[gate as keyof typeof gates],
    isCarrier: (state.spawned + 1) % carrierEvery === 0,
  };
}

export class Stages {
  private readonly spawnRing: Phaser.GameObjects.Image;
  private breakLeft = 0;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly world: World,
    private readonly village: Village,
  ) {
    this.spawnRing = scene.add.image(0, 0, "fx-ring").setName("spawnRing").setVisible(false);
    this.spawnRing.setTint(colors.drifter).setDepth(layers.shots);
    this.open();
  }

  /** Counts those yet to spawn too. */
  get mothsLeft(): number {
    return Math.max(0, stage().total - state.spawned) + this.world.moths.size;
  }

  /** The living moths, and the ring that warns of the next. */
  get threats(): Array<Phaser.GameObjects.Sprite | Phaser.GameObjects.Image> {
    return [...this.world.moths, ...(this.spawnRing.visible ? [this.spawnRing] : [])];
  }

  step(seconds: number): void {
    this.spawnRing.setVisible(false);
    if (state.phase === "break") {
      this.breakLeft -= seconds;
      if (this.breakLeft <= 0) this.moveOn();
    } else if (this.mothsLeft === 0) {
      this.clear();
    } else if (state.spawned < stage().total && state.queenMove !== "arrive") {
      this.spawn(seconds);
    }
  }

  halt(): void {
    this.spawnRing.setVisible(false);
  }

  private open(): void {
    const isQueen = isQueenStage();
    state.phase = isQueen ? "queen" : "wave";
    banner(this.scene, isQueen ? queenName : `Wave ${state.wave}`, advice[state.wave - 1], hud.bannerY);
    if (isQueen) this.world.addQueen();
    else sfx(this.scene, "bell");
  }

  private spawn(seconds: number): void {
    const { kind, gate, isCarrier } = nextMoth();
    state.spawnIn -= seconds;
    if (state.spawnIn <= 0) {
      this.world.addMoth(gate, kind, isCarrier);
      state.spawned += 1;
      state.spawnIn = stage().interval;
    } else if (state.spawnIn <= spawnWarning.time) {
      const { inset, time } = spawnWarning;
      const edge = { left: inset, right: width - inset, top: inset, bottom: height - inset };
      const pulse = (2 * (1 - state.spawnIn / time)) % 1;
      this.spawnRing.copyPosition(inside(gate, edge)).setVisible(true).setAlpha(1 - 0.7 * pulse);
      this.spawnRing.setDisplaySize(44 + 76 * pulse, 44 + 76 * pulse);
    }
  }

  private clear(): void {
    const bonus = points.perWave * state.wave;
    state.score += bonus;
    state.phase = "break";
    this.breakLeft = breakTime;
    banner(this.scene, "Wave cleared", `+${bonus}`, hud.bannerY);
    ring(this.scene, lantern.x, lantern.y, 520, colors.accent);
    sfx(this.scene, "bell");
    this.village.lightWindows(state.wave);
  }

  private moveOn(): void {
    state.wave += 1;
    state.spawned = 0;
    state.spawnIn = stage().lead;
    this.open();
  }
}
