/** Font files for the characters that the game's own fonts lack. Gatecrew rewrites this file. */
export const extraFonts: Array<{ font: string; family: string; weight: string }> = [];
