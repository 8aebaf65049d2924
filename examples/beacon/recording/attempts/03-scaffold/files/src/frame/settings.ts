/** What the design decides for the whole game. */
type Font = "lilita-one" | "fredoka" | "young-serif" | "oxanium";

const fonts: { heading: Font; body: Font } = { heading: "young-serif", body: "fredoka" };

export const settings = {
  title: "The Last Lantern",
  language: "en",
  width: 1280,
  height: 720,
  /** Arcade gravity, in pixels a second squared. */
  gravity: 0,
  fonts,
  /** The frame uses the first six. The rest are for the scenes. */
  colors: {
    background: 0x0b1638,
    panel: 0x182a5c,
    text: 0xfff4dc,
    /** Around text and buttons. It must stand out from both `text` and `accent`. */
    outline: 0x050a1e,
    accent: 0xffb938,
    danger: 0xff5d5d,
    cobble: 0x213670,
    moonlight: 0x6f8fd0,
    flame: 0xfff0a8,
    ember: 0xf0742a,
    brass: 0xb9813a,
    drifter: 0xe4dcf0,
    zigzag: 0x5ff0c8,
    armour: 0x93a6bd,
    queen: 0x8d5be0,
    dust: 0xff62d6,
  },
  words: { paused: "Paused", resume: "Resume", quit: "Quit" },
};
