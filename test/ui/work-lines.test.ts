import { expect, test } from "vitest";
import { assignmentText, offersText } from "../../src/ui/lines/work-lines.ts";

test("a tool's required fields are named", () => {
  const inputSchema = { properties: { objective: {}, seed: {} }, required: ["objective"] };
  const text = assignmentText("/game", {
    pack: { goal: "Go", inputs: [], values: {}, outputs: [], writes: [], acceptance: [] },
    token: "t",
    tools: [{ name: "run_checks" }, { name: "run_bot", description: "Plays.", inputSchema }],
  });
  expect(text).toContain('Input (required: objective): {"objective":{},"seed":{}}');
});

test("a role hears which of its tasks wait, and of no other work once it is done", () => {
  const offers = [{ task: "art", role: "assets", taken: false }];
  const told = (left) =>
    offersText({ offers, left: { role: "implement", halted: [], ...left } }, true);
  expect(told({ tasks: ["polish", "Play"], needs: ["art"], waiting: ["polish"] })).toContain(
    "Of these, polish must wait for art.",
  );
  expect(told({ tasks: [], needs: [], waiting: [] })).toMatch(/^All the tasks .* are done.*$/);
});
