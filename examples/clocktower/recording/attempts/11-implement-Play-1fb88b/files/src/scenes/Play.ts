/** One attempt at a level: it builds the level, and applies the rules of what the mouse touches. */
import Phaser from "phaser";
import { banner, floatText, go, music, pausable, settings, sfx, shake, state } from "../frame/index.ts";
import { levelOf } from "../game/levels.ts";
import { Beetle } from "../game/play/Beetle.ts";
import { Bell } from "../game/play/Bell.ts";
import { type Box, touches } from "../game/play/bodies.ts";
import { FalsePanel } from "../game/play/FalsePanel.ts";
import { FollowCamera } from "../game/play/FollowCamera.ts";
import { Gear } from "../game/play/Gear.ts";
import { floorOf, Grid } from "../game/play/Grid.ts";
import { Hud } from "../game/play/Hud.ts";
import { addHints } from "../game/play/hints.ts";
import { addInput } from "../game/play/input.ts";
import { Key } from "../game/play/Key.ts";
import { layer } from "../game/play/layers.ts";
import { Mainspring } from "../game/play/Mainspring.ts";
import { type Intent, Mouse, noIntent } from "../game/play/Mouse.ts";
import { Platform } from "../game/play/Platform.ts";
import { addScenery } from "../game/play/scenery.ts";
import { addSpikes } from "../game/play/spikes.ts";
import { recordClear } from "../game/progress.ts";
import { feel, hud, jump, lives, spring, world } from "../game/tuning.ts";

type Cause = Exclude<typeof state.cause, "none">;

/** After a hitch, the game goes on by no more seconds than this. */
const longestFrame = 0.05;

export class Play extends Phaser.Scene {
  private start!: { x: number; y: number };
  private spikes!: Box[];
  private panel!: FalsePanel;
  private keys!: Key[];
  private gears!: Gear[];
  private bell!: Bell;
  private platforms!: Platform[];
  private beetles!: Beetle[];
  private mouse!: Mouse;
  private mainspring!: Mainspring;
  private follower!: FollowCamera;
  private hud!: Hud;
  private readIntent!: () => Intent;
  private platformClock = 0;
  private hasMoved = false;

  constructor() {
    super("Play");
  }

  create(): void {
    const level = levelOf(state.level);
    const grid = new Grid(level);
    this.platformClock = 0;
    this.hasMoved = false;

    addScenery(this, grid, state.level);
    this.start = floorOf(grid.find("S")[0]);
    this.spikes = addSpikes(this, grid);
    this.panel = new FalsePanel(this, grid);
    this.keys = grid.find("K").map((cell, index) => new Key(this, cell, index + 1));
    this.gears = grid.find("GH").map((cell, index) => new Gear(this, cell, index, grid.is("H", cell.column, cell.row)));
    this.bell = new Bell(this, grid.find("B")[0]);
    this.platforms = level.platforms.map((plan, index) => new Platform(this, plan, index + 1));
    this.beetles = level.beetles.map((plan, index) => new Beetle(this, plan, index + 1));
    this.mouse = new Mouse(this, grid, this.platforms);
    this.mouse.standAt(this.start);
    this.mainspring = new Mainspring(this);
    this.follower = new FollowCamera(this.cameras.main, grid, this.mouse);

    this.hud = new Hud(this);
    this.readIntent = addInput(this);
    addHints(this);
    banner(this, `Level ${state.level}`, "", 120, { width: 520, milliseconds: hud.bannerMs });
    music(this, "music");
    pausable(this);
  }

  update(_: number, delta: number): void {
    const seconds = Math.min(delta / 1000, longestFrame);
    const isPlaying = state.phase === "playing";
    const intent = isPlaying ? this.readIntent() : noIntent;
    this.hasMoved ||= intent.way !== 0 || intent.jumpPressed;
    if (this.hasMoved && state.outcome === "none") state.time += seconds;

    this.platformClock += seconds;
    for (const platform of this.platforms) platform.follow(this.platformClock, seconds);
    for (const beetle of this.beetles) beetle.patrol(seconds);
    const effort = this.mouse.move(seconds, intent, isPlaying && state.spring > 0);
    if (isPlaying) {
      this.mainspring.drain(seconds, effort);
      this.applyRules(intent);
    }

    for (const gear of this.gears) gear.update();
    this.panel.update(seconds, this.mouse.box);
    this.mainspring.showOver(this.mouse);
    this.follower.update(seconds);
    this.hud.update(seconds);
  }

  /** What helps the mouse counts before what harms it. */
  private applyRules(intent: Intent): void {
    const { box } = this.mouse;
    for (const key of this.keys) key.meet(box);
    for (const gear of this.gears) {
      if (gear.isHeld || !touches(box, gear.trigger)) continue;
      gear.collect();
      this.hud.flyGear(gear.index, gear.trigger.centerX, gear.trigger.centerY);
    }
    if (touches(box, this.bell.trigger)) return this.ringBell();
    this.stompBeetles(intent);
    const cause = this.findHarm();
    if (cause) this.loseLife(cause);
  }

  private touchedBeetles(): Beetle[] {
    const { box } = this.mouse;
    return this.beetles.filter((beetle) => beetle.isAlive && touches(box, beetle.box));
  }

  private stompBeetles({ jumpHeld }: Intent): void {
    const { mouse } = this;
    // On a slow frame it may have fallen past the beetle to the floor, and so have stopped falling.
    const fell = mouse.feet > mouse.feetBefore;
    const stomped = this.touchedBeetles().filter((beetle) => fell && mouse.feetBefore < beetle.box.centerY);
    for (const beetle of stomped) beetle.stomp();
    if (stomped.length > 0) mouse.launch(jumpHeld ? jump.speed : jump.stompBounce);
  }

  private findHarm(): Cause | undefined {
    const { mouse } = this;
    const { box } = mouse;
    if (this.spikes.some((spikes) => touches(box, spikes))) return "spikes";
    if (this.touchedBeetles().length > 0) return "beetle";
    if (mouse.isLostInGap) return "gap";
    if (state.spring <= 0 && mouse.isGrounded) return "spring";
    return undefined;
  }

  private loseLife(cause: Cause): void {
    const { mouse } = this;
    state.lives = Math.max(0, state.lives - 1);
    state.cause = cause;
    state.phase = "down";
    if (cause === "spring") {
      mouse.topple();
      floatText(this, mouse.x, mouse.y - 56, "Wound down!", settings.colors.text).setDepth(layer.note);
      sfx(this, "wind-down");
    } else {
      mouse.hurt(cause === "gap");
      shake(this, feel.hurt.shake, feel.hurt.shakeMs);
      sfx(this, "hurt");
    }
    if (state.lives > 0) {
      this.time.delayedCall(lives.downMs, () => this.respawn());
      return;
    }
    state.outcome = "lost";
    this.time.delayedCall(lives.lastDownMs, () => go(this, "Result"));
  }

  private respawn(): void {
    this.platformClock = 0;
    for (const thing of [...this.platforms, ...this.beetles]) thing.reset();
    this.mouse.respawnAt(this.keys[state.checkpoint - 1]?.floor ?? this.start);
    this.follower.cut();
    state.spring = spring.full;
    state.phase = "playing";
  }

  private ringBell(): void {
    state.phase = "ringing";
    recordClear();
    this.bell.ring();
    // A hop for joy.
    this.time.delayedCall(350, () => this.mouse.isGrounded && this.mouse.launch(jump.stompBounce));
    this.time.delayedCall(world.bellMs, () => go(this, "Result"));
  }
}
