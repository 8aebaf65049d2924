/** Where the game is in its five days. */
import { state } from "../../frame/index.ts";
import { type Day, days } from "../tuning.ts";

export const today = (): Day => days[state.day - 1];
export const isLastDay = (): boolean => state.day === days.length;
export const isLastCustomer = (): boolean => state.customer >= today().customers;
export const isQueensTurn = (): boolean => isLastDay() && isLastCustomer();
