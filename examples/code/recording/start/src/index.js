export { balances } from "./balances.js";
export { formatMoney, splitEvenly } from "./money.js";
