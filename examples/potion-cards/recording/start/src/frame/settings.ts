/** What the design decides for the whole game. */
type Font = "lilita-one" | "fredoka" | "young-serif" | "oxanium" | "ma-shan-zheng";

const fonts: { heading: Font; body: Font } = { heading: "lilita-one", body: "fredoka" };

export const settings = {
  title: "Untitled",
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
    background: 0x141a33,
    panel: 0x232c52,
    text: 0xfff6e5,
    /** Dark if `text` is light, and light if it is dark. */
    outline: 0x0b0e1f,
    accent: 0xffb43c,
    danger: 0xf0524f,
  },
  words: { paused: "Paused", resume: "Resume", quit: "Quit" },
};
