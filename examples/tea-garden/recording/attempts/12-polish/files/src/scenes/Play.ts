/** The battle for the tea garden. Its rules are in game/Battle.ts. */
import Phaser from "phaser";
import { depth, pausable, settings, sprite, state, watch } from "../frame/index.ts";
import { Battle } from "../game/Battle.ts";
import { markEntrance, warnOfBoss } from "../game/entrance.ts";
import { addBuildButtons } from "../game/hud/buildButtons.ts";
import { Hints } from "../game/hud/Hints.ts";
import { hudPanel } from "../game/hud/parts.ts";
import { addTopBar } from "../game/hud/top.ts";
import { addTowerCard } from "../game/hud/towerCard.ts";
import { addWaveStatus } from "../game/hud/waveStatus.ts";
import { Plots } from "../game/Plots.ts";
import { agedPaper, driftingMist } from "../game/scenery.ts";
import { musicOnFirstInput } from "../game/session.ts";
import { bottomBar, fieldLayout } from "../game/tuning.ts";
import { markUpgrades } from "../game/upgradeMarks.ts";

export class Play extends Phaser.Scene {
  private battle!: Battle;

  constructor() {
    super("Play");
  }

  create(): void {
    const { garden, mist } = fieldLayout;
    sprite(this, settings.width / 2, settings.height / 2, "play-backdrop");
    agedPaper(this);
    driftingMist(this, mist.y, { x: 560, reach: 260, alpha: mist.alpha });
    markEntrance(this);
    warnOfBoss(this);

    const battle = new Battle(this, sprite(this, garden.x, garden.y, "garden").setDepth(depth.ground));
    const plots = new Plots(this, battle);
    this.battle = battle;
    markUpgrades(this, battle);

    addTopBar(this, battle);
    hudPanel(this, bottomBar.panel);
    addBuildButtons(this, battle, plots, new Hints(this, battle, plots));
    addTowerCard(this, battle);
    addWaveStatus(this, battle);

    watch(
      this,
      () => state.phase !== "over",
      (isPlaying) => {
        this.input.enabled = isPlaying;
        if (this.input.keyboard) this.input.keyboard.enabled = isPlaying;
      },
    );
    musicOnFirstInput(this);
    pausable(this);
  }

  update(_time: number, delta: number): void {
    this.battle.update(delta);
  }
}
