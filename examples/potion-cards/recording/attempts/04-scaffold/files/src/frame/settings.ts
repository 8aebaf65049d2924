/** What the design decides for the whole game. */
type Font = "lilita-one" | "fredoka" | "young-serif" | "oxanium" | "ma-shan-zheng";

const fonts: { heading: Font; body: Font } = { heading: "young-serif", body: "young-serif" };

export const settings = {
  title: "The Thimble and Toad",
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
    background: 0x5b4636,
    panel: 0xf8edd3,
    text: 0x4a2f20,
    /** Dark if `text` is light, and light if it is dark. */
    outline: 0xfff9ea,
    accent: 0xdd9440,
    danger: 0xb23a30,
    red: 0xc9443c,
    yellow: 0xf2c53d,
    blue: 0x3d72b4,
    green: 0x4c7a3f,
    wood: 0xa8744a,
    plum: 0x76547f,
    iron: 0x4d4a57,
    lantern: 0xf5d9a0,
    water: 0xb9d6cd,
  },
  words: { paused: "Paused", resume: "Resume", quit: "Quit" },
};
