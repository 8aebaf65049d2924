/** "1 coin" or "12 coins". */
export const inCoins = (amount: number): string => `${amount} ${amount === 1 ? "coin" : "coins"}`;
