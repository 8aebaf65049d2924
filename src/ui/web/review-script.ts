/** The review page's script. A refusal, or news from the run, never costs what was typed. */
export const reviewScript = `
const form = document.querySelector("form");
const say = (text) => { document.querySelector("[role=alert]").textContent = text; };
const isTyped = (field) => field.value !== field.defaultValue.replace(/\\r\\n?/g, "\\n");
const typed = (selector) => [...document.querySelectorAll(selector)].filter(isTyped);
let isSending = false;

form?.addEventListener("input", () => {
  const approve = form.querySelector("[value=approve]");
  if (approve) approve.textContent = typed(".code").length ? "Approve with my edits" : "Approve";
});

form?.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (isSending) return;
  const { version, text } = form.elements;
  const decision = event.submitter.value;
  const edits = typed(".code").map(({ name, value }) => [name, value]);
  if (edits.length && decision !== "approve")
    return say("Only an approval keeps your edits. Undo them, or approve.");
  const fields = [["version", version.value], ["decision", decision], ["text", text.value]];
  isSending = true;
  try {
    const body = new URLSearchParams([...fields, ...edits]);
    const reply = await fetch(form.dataset.to, { method: "POST", body });
    if (reply.ok) return location.assign(await reply.text());
    say(await reply.text());
  } catch {
    say("The page has been closed. Run gatecrew review again.");
  }
  isSending = false;
});

addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
  if (target.matches("textarea") || ctrlKey || metaKey || altKey) return;
  if (key === "d") setTimeout(() => form?.elements.text.focus());
  const step = { j: 1, k: -1 }[key];
  const links = [...document.querySelectorAll("nav a")];
  const here = links.findIndex((link) => link.ariaCurrent === "true");
  if (step && !typed("textarea").length) links[here + step]?.click();
});

setInterval(async () => {
  const now = await fetch("waiting").then((reply) => reply.ok && reply.text(), () => false);
  if (!now || isSending || now === document.querySelector("nav").dataset.waiting) return;
  if (form) document.querySelector("#news").hidden = false;
  else location.reload();
}, 2000);
`;
