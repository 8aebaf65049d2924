/** How the game's canvas lies in the window. */
import type { Box, Fit } from "../page-api.ts";
import { type PhoneName, windowSize } from "../windows.ts";
import type { Game } from "./phaser.ts";

/** A phone shrinks a page that is not made for it, so the page's own pixels may be smaller. */
const canvasInWindow = ({ canvas }: Game): Box => {
  const { x = 0, y = 0, width = 0, height = 0 } = canvas?.getBoundingClientRect() ?? {};
  const { offsetLeft = 0, offsetTop = 0, scale = 1 } = visualViewport ?? {};
  return {
    x: (x - offsetLeft) * scale,
    y: (y - offsetTop) * scale,
    width: width * scale,
    height: height * scale,
  };
};

export const fitOf = (game: Game, phone: PhoneName | undefined): Fit => {
  const canvas = canvasInWindow(game);
  return {
    window: { x: 0, y: 0, ...windowSize(phone) },
    canvas,
    zoom: Math.min(canvas.width / game.scale.width, canvas.height / game.scale.height),
  };
};
