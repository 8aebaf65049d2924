/** Turns keys, swipes and taps into directions. */
import Phaser from "phaser";
import { state } from "../frame/index.ts";
import { centreOf, type Direction, directions, isHorizontal } from "./grid.ts";
import { intendedHeading } from "./moves.ts";
import { pointer as limits } from "./tuning.ts";

type Steer = (direction: Direction) => void;
type Pointer = Phaser.Input.Pointer;

const keys: Record<Direction, string[]> = {
  up: ["UP", "W"],
  left: ["LEFT", "A"],
  down: ["DOWN", "S"],
  right: ["RIGHT", "D"],
};

export function listenForSteering(scene: Phaser.Scene, steer: Steer): void {
  // Events rather than `Controls`, so that two turns within one frame keep their order.
  for (const direction of directions) {
    for (const name of keys[direction]) {
      const key = scene.input.keyboard?.addKey(name);
      key?.on(Phaser.Input.Keyboard.Events.DOWN, () => steer(direction));
    }
  }
  listenToPointer(scene, steer);
}

function listenToPointer(scene: Phaser.Scene, steer: Steer): void {
  const { POINTER_DOWN, POINTER_MOVE, POINTER_UP } = Phaser.Input.Events;
  /** Only presses that began in this scene, so that letting go of a button is no tap. */
  const presses = new Map<Pointer, { x: number; y: number; began: number; swiped: boolean }>();
  const pressOf = (pointer: Pointer) => {
    const press = presses.get(pointer);
    return press?.began === pointer.downTime ? press : undefined;
  };
  const swipe = (pointer: Pointer) => {
    const press = pressOf(pointer);
    if (!press) return;
    const [across, down] = [pointer.x - press.x, pointer.y - press.y];
    if (Math.hypot(across, down) < limits.swipe) return;
    Object.assign(press, { x: pointer.x, y: pointer.y, swiped: true });
    if (Math.abs(across) > Math.abs(down)) steer(across > 0 ? "right" : "left");
    else steer(down > 0 ? "down" : "up");
  };
  scene.input.on(POINTER_DOWN, (pointer: Pointer) => {
    presses.set(pointer, { x: pointer.x, y: pointer.y, began: pointer.downTime, swiped: false });
  });
  scene.input.on(POINTER_MOVE, (pointer: Pointer) => pointer.isDown && swipe(pointer));
  scene.input.on(POINTER_UP, (pointer: Pointer) => {
    swipe(pointer);
    const side = pressOf(pointer)?.swiped === false && sideOf(pointer);
    presses.delete(pointer);
    if (side) steer(side);
  });
}

/** The side of the head's line of travel on which a tap lies. */
function sideOf({ x, y }: Pointer): Direction | undefined {
  const head = centreOf(state.snake[0]);
  const horizontal = isHorizontal(intendedHeading());
  const offset = horizontal ? y - head.y : x - head.x;
  if (y < limits.tapBelow || Math.abs(offset) <= limits.tapDeadZone) return undefined;
  if (horizontal) return offset < 0 ? "up" : "down";
  return offset < 0 ? "left" : "right";
}
