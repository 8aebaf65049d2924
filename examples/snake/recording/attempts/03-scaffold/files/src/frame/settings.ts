/** What the design decides for the whole game. */
type Font = "lilita-one" | "fredoka" | "young-serif" | "oxanium" | "ma-shan-zheng";

const fonts: { heading: Font; body: Font } = { heading: "lilita-one", body: "fredoka" };

export const settings = {
  title: "Portal Snake",
  language: "en",
  width: 1280,
  height: 720,
  /** Arcade gravity, in pixels a second squared. */
  gravity: 0,
  fonts,
  /** Of buttons, panels and text: shiny and outlined, or flat as print. */
  finish: "glossy" as "glossy" | "paper",
  /** The frame uses these six. Add the rest of the palette for the scenes. */
  colors: {
    background: 0x17133d,
    panel: 0x2e2868,
    text: 0xf7f4ff,
    /** Dark if `text` is light, and light if it is dark. */
    outline: 0x0c0a24,
    accent: 0xffd447,
    danger: 0xff6257,
    snake: 0xa5ee4a,
    snakeShade: 0x58b031,
    lawnLight: 0x22385a,
    lawnDark: 0x1d3150,
    hedge: 0x2b9480,
    stone: 0x8c86c4,
    portalBlue: 0x42c8ff,
    portalOrange: 0xff8f2e,
    portalPink: 0xff66d4,
  },
  words: { paused: "Paused", resume: "Resume", quit: "Quit" },
};
