/** What tokens cost. A model with no listed price has no cost, never a guessed one. */
import type { Usage } from "../../protocol/messages.ts";
import type { Price, Settings } from "../../protocol/settings.ts";

export type Tokens = Pick<Usage, "input" | "output" | "cacheRead" | "cacheWrite">;

/** `model` is the name after the provider. Anthropic's dated ids cost what their alias does. */
export const priceOf = (model: string, { prices }: Settings): Price | undefined => {
  const listed = new Map(Object.entries(prices));
  return listed.get(model) ?? listed.get(model.replace(/-\d{8}$/, ""));
};

export const priceMissing = (model: string): string =>
  `--budget needs the price of ${model}. Add it under prices in gatecrew.yaml.`;

export const usageOf = (model: string, tokens: Tokens, settings: Settings): Usage => {
  const price = priceOf(model, settings);
  if (price === undefined) return { model, ...tokens };
  const millionths =
    tokens.input * price.input +
    tokens.output * price.output +
    tokens.cacheRead * (price.cache_read ?? price.input) +
    tokens.cacheWrite * (price.cache_write ?? price.input);
  return { model, ...tokens, usd: millionths / 1_000_000 };
};
