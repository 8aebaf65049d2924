/** What the design decides for the whole game. */
type Font = "lilita-one" | "fredoka" | "young-serif" | "oxanium" | "ma-shan-zheng";

const fonts: { heading: Font; body: Font } = { heading: "ma-shan-zheng", body: "ma-shan-zheng" };

export const settings = {
  title: "守茶园",
  language: "zh",
  width: 1280,
  height: 720,
  /** Arcade gravity, in pixels a second squared. */
  gravity: 0,
  fonts,
  /** Of buttons, panels and text: shiny and outlined, or flat as print. */
  finish: "paper" as "glossy" | "paper",
  /** The frame uses these six. Add the rest of the palette for the scenes. */
  colors: {
    background: 0xe9e0cb,
    panel: 0xf5eedc,
    text: 0x1f1d1a,
    /** Dark if `text` is light, and light if it is dark. */
    outline: 0xfaf6ea,
    accent: 0xb5402f,
    danger: 0xa31f24,
    inkMid: 0x5c5b55,
    inkPale: 0xb4b5aa,
    tea: 0xa9bb94,
    jade: 0x3f8a5f,
    indigo: 0x35587a,
    ochre: 0x9c6433,
    path: 0xd8bd8c,
    gamboge: 0xdcae35,
    olive: 0x8f9330,
    rouge: 0x96486a,
  },
  words: { paused: "已暂停", resume: "继续", quit: "回到首页" },
};
