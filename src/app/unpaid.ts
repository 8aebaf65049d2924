/** A run's hires for when nobody has asked it to spend: a paid agent's first task stops the run. */
import type { Staff } from "../backends/staff.ts";
import { notAsked } from "../gates/judge.ts";
import { BudgetSpent } from "../protocol/errors.ts";
import type { Hire, Hiring } from "./hiring.ts";

const refusing: Staff = {
  kind: "supervised",
  backend: ({ pack }) => new BudgetSpent({ message: `${pack.task} is to be redone. ${notAsked}` }),
};

export const unpaid = (hiring: Hiring): Hiring => {
  const hireOf = ([agent, hire]: [string, Hire]): [string, Hire] => [
    agent,
    hiring.thinkers.has(agent) && hire !== "external" ? refusing : hire,
  ];
  return { ...hiring, hires: new Map(Array.from(hiring.hires, hireOf)) };
};
