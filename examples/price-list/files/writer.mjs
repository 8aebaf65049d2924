// A scripted agent: it writes out whatever prices it is given.
import { readFileSync, writeFileSync } from "node:fs";

const { goods } = JSON.parse(readFileSync("all.json", "utf8"));
writeFileSync(
  "menu.md",
  goods.map(({ name, price }) => `- ${name}: ${price.toFixed(2)}\n`).join(""),
);
