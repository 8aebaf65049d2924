/** Starting the level again: R at any time, or a button that is added to the frame's pause menu. */
import Phaser from "phaser";
import { type Button, label, settings, state } from "../../frame/index.ts";
import { menuButton, plaque, replayKey } from "../menu.ts";
import { startAttempt } from "../progress.ts";

const { colors } = settings;

/** Once the bell has rung, the result is not to be skipped. */
const canRestart = () => state.outcome !== "cleared";

/** Puts Restart between Resume and Quit, on a taller plaque that covers the frame's panel. */
function extendPauseMenu(menu: Phaser.Scene, restart: () => void): void {
  const [resume, quit] = ["resumeButton", "quitButton"].map((name) => menu.children.getByName(name) as Button | null);
  if (!resume || !quit || !canRestart()) return;
  const step = quit.y - resume.y;
  const heading = menu.children.list.filter((part) => part instanceof Phaser.GameObjects.Text);
  const { x, y } = resume;
  plaque(menu, x, y + 6, 420, 450);
  for (const part of [...heading, resume]) menu.children.bringToTop(part.setY(part.y - step / 2));
  menu.children.bringToTop(quit.setY(quit.y + step / 2));
  menuButton(menu, x, y + step / 2, "Restart", restart, { color: colors.darkBrass, keys: [replayKey] }).setName("restartButton");
  if (!menu.game.device.input.touch) label(menu, x, quit.y + 62, "R restarts the level at any time", "small", { plain: true });
}

export function addRestart(scene: Phaser.Scene): void {
  const menu = scene.scene.get("Pause");
  const restart = () => {
    if (state.paused) scene.scene.resume().stop("Pause");
    state.paused = false;
    startAttempt(scene, state.level);
  };
  const onKey = (_: unknown, { repeat }: KeyboardEvent) => !repeat && canRestart() && restart();
  scene.input.keyboard?.addKey(replayKey).on(Phaser.Input.Keyboard.Events.DOWN, onKey);

  const { CREATE, SHUTDOWN } = Phaser.Scenes.Events;
  const extend = () => extendPauseMenu(menu, restart);
  menu.events.on(CREATE, extend);
  scene.events.once(SHUTDOWN, () => menu.events.off(CREATE, extend));
}
