import { test } from "vitest";
import { expectToHold } from "../game/studio/frame-trial.ts";

test("the HUD fades while a thing is under it, whatever the camera does", () =>
  expectToHold(
    `const { hud } = frame.depth;
    const camera = this.cameras.main;
    const plate = frame.panel(this, 640, 220, 300, 60).setName("plate");
    const score = frame.label(this, 640, 220, "Score 7", "hud").setName("score");
    const icon = frame.sprite(this, 520, 220, "star");
    const lost = frame.label(this, 750, 220, "x").setName("lost").setAlpha(0.12);
    const parts = [plate, score, icon, lost].map((it) => it.setScrollFactor(0).setDepth(hud));
    const jars = this.add.group();
    frame.sprite(this, 2640, 220, "star").setName("star-1");
    frame.fadeHud(this, [plate, score, lost], [jars, "star*"]);
    frame.fadeHud(this, parts.slice(1, 2), () => jars);
    const on = (key: string, action: () => void) => this.input.keyboard?.on("keydown-" + key, action);
    on("A", () => camera.setScroll(2000, 0));
    on("B", () => camera.setScroll(4000, 0).setZoom(2));
    on("J", () => jars.add(frame.sprite(this, 4640, 220, "jar")));
    on("H", () => jars.setVisible(false));
    on("T", () => this.tweens.add({ targets: score, alpha: 0.8, duration: 50 }));`,
    `
  - name: it fades and comes back
    steps:
      - wait: 0.3
      - expect: &whole { objects: { plate: { alpha: 1 }, score: { alpha: 1 }, lost: { alpha: 0.12 } } }
      - press: KeyA
      - wait: 0.3
      - screenshot: faded
      - expect: &faded { text: Score 7, objects: { plate: { alpha: 0.3 }, score: { alpha: 0.3 }, lost: { alpha: 0.1 } } }
      - press: KeyB
      - until: { <<: *whole, within: 0.3 }
      - press: KeyJ
      - until: { <<: *faded, within: 0.3 }
      - press: KeyT
      - wait: 0.2
      - press: KeyH
      - until: { objects: { plate: { alpha: 1 }, score: { alpha: 0.8 } }, within: 0.3 }`,
  ));

test("a scene adds buttons and a note to the pause screen, which still fits", () =>
  expectToHold(
    `const action = () => { frame.state.score += 1; this.scene.restart(); };
    const restart = { text: "Restart level", name: "restartButton", action };
    frame.pausable(this, () => ({
      buttons: frame.state.score > 0 ? Array(6).fill(restart) : [restart],
      note: "Arrows: walk\\nSpace: jump",
    }));
    frame.button(this, 1000, 600, "Play", () => frame.go(this, "Play"));`,
    `
  - name: restart leaves the pause
    steps:
      - press: Escape
      - screenshot: extras
      - expect: { text: ["Space: jump", Resume, Quit] }
      - click: { name: restartButton }
      - until: { scene: Title, state: { score: 1, paused: false }, not: { scene: Pause }, within: 1 }
      - press: Escape
      - screenshot: tall
      - expect: { text: [Paused, "Space: jump"], objects: { restartButton: { count: 6, visible: true } } }
      - click: { name: resumeButton }
      - click: { text: Play }
      - press: Escape
      - expect: { scene: Pause, objects: { restartButton: { count: 0 }, resumeButton: { y: 360 } } }`,
  ));

const records = `import { declareState } from "../frame/index.ts";
export const records = declareState({ times: [90, 90] }, { saved: true });
export const run = declareState({ combo: 0 });
`;

const keeper = `import Phaser from "phaser";
import { declareState, label, resetState, state } from "../frame/index.ts";
import { records, run } from "../game/records.ts";
export class Title extends Phaser.Scene {
  constructor() { super("Title"); }
  create(): void {
    const said = label(this, 640, 300, "Times " + records.times.join("+"));
    const on = (key: string, action: () => void) => this.input.keyboard?.on("keydown-" + key, action);
    on("A", () => { records.times[1] = 42; run.combo += 1; state.score += 1; });
    on("R", resetState);
    on("L", () => said.setText("Medals " + declareState({ medals: 0 }, { saved: true }).medals));
    on("D", () => {
      try { declareState({ score: 1 }); } catch (error) { said.setText(String(error)); }
    });
  }
}
`;

test("state that a game declares is reset, saved and guarded as the frame's is", () =>
  expectToHold(
    "",
    `
  - name: only what is saved outlives a new game and a reload
    given: { state: { combo: 4 } }
    steps:
      - press: KeyA
      - expect: { state: { combo: 5, times: [90, 42] } }
      - press: KeyR
      - expect: { state: { combo: 0, score: 0, times: [90, 42] } }
      - press: KeyA
      - reload: true
      - expect: { text: Times 90+42, state: { combo: 0 } }
  - name: a field of the wrong shape starts anew, and one declared late is not lost
    given: { storage: { "Untitled:save": { values: { times: 7, best: 3, medals: 2 } } } }
    steps:
      - expect: { text: Times 90+90, state: { best: 3, secondsAway: 0 } }
      - press: KeyA
      - reload: true
      - press: KeyL
      - expect: { text: Medals 2 }
  - name: a damaged save is ignored, and a key cannot be declared twice
    given: { storage: { "Untitled:save": '{"values": {"ti' } }
    steps:
      - expect: { text: Times 90+90 }
      - press: KeyD
      - expect: { text: is declared twice, state: { score: 0 } }`,
    { "src/game/records.ts": records, "src/scenes/Title.ts": keeper },
  ));
