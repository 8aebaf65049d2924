/** What the design decides for the whole game. */
type Font = "lilita-one" | "fredoka" | "young-serif" | "oxanium" | "ma-shan-zheng";

const fonts: { heading: Font; body: Font } = { heading: "young-serif", body: "fredoka" };

export const settings = {
  title: "Wind-Up Mouse",
  language: "en",
  width: 1280,
  height: 720,
  /** Arcade gravity, in pixels a second squared. This is while rising: a falling mouse has 3375. */
  gravity: 2250,
  fonts,
  /** Of buttons, panels and text: shiny and outlined, or flat as print. */
  finish: "glossy" as "glossy" | "paper",
  /** The frame uses these six. Add the rest of the palette for the scenes. */
  colors: {
    background: 0x24140b,
    panel: 0x4a2b17,
    text: 0xfff3d6,
    /** Dark if `text` is light, and light if it is dark. */
    outline: 0x1a0e07,
    accent: 0xe3ac3f,
    danger: 0xe2503c,
    darkWalnut: 0x351e10,
    walnut: 0x734425,
    lightWalnut: 0xa06a3c,
    darkBrass: 0x93691f,
    paleBrass: 0xffe39a,
    copper: 0xcf7f52,
    verdigris: 0x5fb39a,
    steel: 0xcfcac0,
  },
  words: { paused: "Paused", resume: "Resume", quit: "Quit" },
};
