/** What the design decides for the whole game. */
type Font = "lilita-one" | "fredoka" | "young-serif" | "oxanium" | "ma-shan-zheng";

const fonts: { heading: Font; body: Font } = { heading: "young-serif", body: "fredoka" };

export const settings = {
  title: "The Last Lantern",
  language: "en",
  width: 1280,
  height: 720,
  /** Arcade gravity, in pixels a second squared. */
  gravity: 0,
  fonts,
  /** Of buttons, panels and text: shiny and outlined, or flat as print. */
  finish: "paper" as "glossy" | "paper",
  /** The frame uses these six. Add the rest of the palette for the scenes. */
  colors: {
    background: 0x0b1436,
    panel: 0x1a2a5e,
    text: 0xfff3d6,
    /** Dark if `text` is light, and light if it is dark. */
    outline: 0x070b22,
    accent: 0xffb840,
    danger: 0xff6355,
    cobble: 0x16245a,
    roof: 0x2b3c80,
    moonlight: 0x8ea8e8,
    flame: 0xffe9a0,
    ember: 0xe8762c,
    drifter: 0xddd8f0,
    zigzag: 0x5fe6c8,
    steel: 0x93a4bd,
    queen: 0x9a78e0,
    dust: 0xff5fd2,
  },
  words: { paused: "Paused", resume: "Resume", quit: "Quit" },
};
