/** Estimates tokens where no server has counted them. It errs on the high side. */
import type { LanguageModelV3Prompt } from "@ai-sdk/provider";

const charactersPerToken = 3;
const tokensPerPicture = 1600;

export const estimateTokens = (characters: number): number =>
  Math.ceil(characters / charactersPerToken);

export const charactersFor = (tokens: number): number => Math.floor(tokens * charactersPerToken);

export const promptTokens = (prompt: LanguageModelV3Prompt, tools: unknown = []): number => {
  let pictures = 0;
  const text = JSON.stringify([prompt, tools], (key, value: unknown) => {
    if (key === "mediaType") pictures += 1;
    return key === "data" || key === "providerOptions" ? undefined : value;
  });
  return estimateTokens(text.length) + pictures * tokensPerPicture;
};

/** Keeps the start and the end, and never splits a character. */
export const clipped = (text: string, characters: number): string => {
  if (text.length <= characters) return text;
  const half = Math.floor(characters / 2);
  const start = text.slice(0, half).replace(/[\ud800-\udbff]$/, "");
  const end = text.slice(text.length - half).replace(/^[\udc00-\udfff]/, "");
  return `${start} [${text.length - 2 * half} characters left out] ${end}`;
};
