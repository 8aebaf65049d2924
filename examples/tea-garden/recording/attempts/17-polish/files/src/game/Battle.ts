import type Phaser from "phaser";
import { go, recordScore, state } from "../frame/index.ts";
import { Bounties } from "./Bounties.ts";
import * as effects from "./effects.ts";
import { Pest } from "./Pest.ts";
import { type Shot, shoot } from "./shots.ts";
import { Tower } from "./Tower.ts";
import { epsilon, flow, stepSeconds, type TowerKind, towerLevels, waves } from "./tuning.ts";
import { restBetweenWaves, stepWave } from "./waves.ts";

/** After a stall, the clock catches up by no more than this many seconds. */
const longestFrame = 0.1;

const isOver = () => state.phase === "over";

/** The rules of one game: its clock, its towers, pests and shots, and what the player may buy. */
export class Battle {
  private pests: Pest[] = [];
  private shots: Shot[] = [];
  /** By plot. */
  private readonly towers = new Map<number, Tower>();
  /** Seconds on the clock that do not yet make a whole step. */
  private lead = 0;
  private pestsEntered = 0;
  private readonly bounties: Bounties;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly garden: Phaser.GameObjects.Sprite,
  ) {
    this.bounties = new Bounties(scene);
  }

  get selectedTower(): Tower | undefined {
    return this.towerOn(state.selectedPlot);
  }

  get hasTowers(): boolean {
    return this.towers.size > 0;
  }

  get boss(): Pest | undefined {
    return this.pests.find((pest) => pest.stats.isBoss);
  }

  /** Those on the path, and those yet to enter. */
  get pestsLeft(): number {
    return this.pests.length + state.queue.length;
  }

  hasPestIn(area: Phaser.Geom.Rectangle): boolean {
    return this.pests.some(({ position }) => area.contains(position.x, position.y));
  }

  towerOn(plot: number): Tower | undefined {
    return this.towers.get(plot);
  }

  canAfford(kind: TowerKind): boolean {
    return state.gold >= towerLevels[kind][0].cost;
  }

  /** Builds on the selected plot, if that is free. */
  build(kind: TowerKind): void {
    const plot = state.selectedPlot;
    if (isOver() || plot === 0 || this.towers.has(plot) || !this.canAfford(kind)) return;
    const tower = new Tower(this.scene, kind, plot);
    this.towers.set(plot, tower);
    state.gold -= tower.stats.cost;
    effects.towerBuilt(this.scene, tower.centre);
  }

  canUpgrade(): boolean {
    return state.gold >= (this.selectedTower?.upgradeCost ?? Infinity);
  }

  upgrade(): void {
    const tower = this.selectedTower;
    if (isOver() || !tower || !this.canUpgrade()) return;
    tower.upgrade();
    state.gold -= tower.stats.cost;
    effects.towerUpgraded(this.scene, tower.centre);
  }

  sell(): void {
    const tower = this.selectedTower;
    if (isOver() || !tower) return;
    this.towers.delete(tower.plot);
    state.gold += tower.refund;
    state.selectedPlot = 0;
    tower.fadeAway();
    effects.towerSold(this.scene, tower.centre, tower.refund);
  }

  update(milliseconds: number): void {
    if (isOver()) return;
    this.lead += Math.min(milliseconds / 1000, longestFrame) * state.speed;
    while (this.lead >= stepSeconds - epsilon && !isOver()) {
      this.lead -= stepSeconds;
      this.step();
    }
    for (const tower of this.towers.values()) tower.draw();
    for (const mover of [...this.pests, ...this.shots]) mover.draw(Math.max(0, this.lead));
    this.boss?.unhide([...this.towers.values()], (milliseconds / 1000) * state.speed);
  }

  private step(): void {
    const { scene } = this;
    for (const pest of this.pests) pest.step(stepSeconds);
    for (const entry of stepWave(scene, stepSeconds)) {
      const pest = new Pest(scene, entry, this.pestsEntered++);
      this.pests.push(pest);
      if (pest.stats.isBoss) effects.bossEntered(scene);
    }
    for (const shot of this.shots) {
      shot.step(stepSeconds, this.pests);
      if (shot.isDone) shot.destroy();
    }
    this.shots = this.shots.filter((shot) => !shot.isDone);
    this.settlePests();
    for (const tower of this.towers.values()) {
      const target = tower.step(stepSeconds, this.pests);
      if (target) this.shots.push(shoot(scene, tower, target));
    }
    this.judge();
  }

  /** Takes the killed and the arrived off the path. */
  private settlePests(): void {
    for (const pest of this.pests) {
      if (!pest.isAlive) this.reward(pest);
      else if (pest.hasArrived) this.suffer(pest);
      else continue;
      pest.destroy();
    }
    this.pests = this.pests.filter((pest) => pest.isAlive);
  }

  private reward({ stats, position }: Pest): void {
    state.gold += stats.bounty;
    state.kills += 1;
    if (stats.isBoss) {
      effects.bossKilled(this.scene, position, stats.bounty);
    } else {
      effects.pestKilled(this.scene, position);
      this.bounties.show(position, stats.bounty);
    }
  }

  private suffer(pest: Pest): void {
    const { stats } = pest;
    pest.slipIntoGarden();
    state.lives = Math.max(0, state.lives - stats.bite);
    effects.gardenBitten(this.garden, stats.bite);
  }

  /** A loss comes before a clear. */
  private judge(): void {
    if (state.lives <= 0) {
      this.end("lost");
    } else if (state.phase === "wave" && this.pestsLeft === 0) {
      state.wavesCleared = state.wave;
      if (state.wave < waves.length) restBetweenWaves(this.scene);
      else this.end("won");
    }
  }

  private end(outcome: "won" | "lost"): void {
    const { scene } = this;
    state.phase = "over";
    state.outcome = outcome;
    state.selectedPlot = 0;
    for (const shot of this.shots.splice(0)) shot.destroy();
    for (const pest of this.pests) pest.halt();
    if (outcome === "won") {
      recordScore(state.lives);
      for (const tower of this.towers.values()) tower.cheer();
      effects.gameWon(scene);
    } else {
      effects.gameLost(scene);
    }
    scene.time.delayedCall(flow.endingMilliseconds, () => go(scene, "Result"));
  }
}
