import type Phaser from "phaser";
import { css, depth, label, pop, settings, state, watch } from "../../frame/index.ts";
import type { Battle } from "../Battle.ts";
import type { Plots } from "../Plots.ts";
import { sound } from "../sounds.ts";
import { hintLayout } from "../tuning.ts";
import { addCallout } from "./callout.ts";
import { hudPanel } from "./parts.ts";

const { colors } = settings;

const hints = {
  choose: "点一块路边空地",
  build: "点下方按钮建塔",
  manage: "点塔可以升级或卖掉",
  noPlot: "请先点一块路边空地",
};

/** Leads the player to a first tower: a callout at a plot, then a slip of paper over the bottom bar. */
export class Hints {
  private lesson: "building" | "managing" | "done" = "building";
  private warning?: Phaser.Time.TimerEvent;

  constructor(
    private readonly scene: Phaser.Scene,
    battle: Battle,
    private readonly plots: Plots,
  ) {
    watch(
      scene,
      () => battle.hasTowers,
      (hasTowers) => hasTowers && this.finishLesson(),
    );
    watch(
      scene,
      () => state.selectedPlot,
      (plot) => plot > 0 && this.endWarning(),
    );
    this.addSlip();
    addCallout(scene, battle, hints.choose, () => this.current() === "choose");
  }

  /** Answers a build button that was pressed with no plot selected. */
  askForPlot(): void {
    this.endWarning();
    this.warning = this.scene.time.delayedCall(hintLayout.warningDuration, () => this.endWarning());
    this.plots.pointOutFree();
    sound(this.scene, "tap", -500);
  }

  private endWarning(): void {
    this.warning?.remove();
    this.warning = undefined;
  }

  private finishLesson(): void {
    if (this.lesson !== "building") return;
    this.lesson = "managing";
    this.scene.time.delayedCall(hintLayout.lastTipDuration, () => {
      this.lesson = "done";
    });
  }

  private current(): keyof typeof hints | null {
    if (state.phase === "over") return null;
    if (this.warning) return "noPlot";
    if (this.lesson === "building") return state.selectedPlot === 0 ? "choose" : "build";
    return this.lesson === "managing" ? "manage" : null;
  }

  private addSlip(): void {
    const { scene } = this;
    const text = label(scene, 0, 0, "", "small", { plain: true }).setName("hintText");
    const paper = hudPanel(scene, { x: 0, y: 0, width: 220, height: 30 });
    const slip = scene.add.container(hintLayout.x, hintLayout.y, [paper, text]).setDepth(depth.hud);
    watch(
      scene,
      () => this.current(),
      (hint) => {
        // The warning pulses all the free plots by itself.
        if (hint !== "noPlot") this.plots.invite(hint === "choose");
        scene.tweens.killTweensOf(slip);
        if (hint === "choose") {
          // The callout says this one.
          slip.setAlpha(0);
          return;
        }
        if (!hint) {
          scene.tweens.add({ targets: slip, alpha: 0, duration: 200 });
          return;
        }
        text.setText(hints[hint]).setColor(css(hint === "noPlot" ? colors.danger : colors.text));
        pop(slip.setAlpha(1), 1.15);
      },
    );
  }
}
