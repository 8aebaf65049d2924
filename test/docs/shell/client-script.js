// The script of the stand-in for a coding client: it makes the calls that the test's crew names.
export default async ({ prompt: input, call }) => {
  const prompt = input.startsWith("{") ? JSON.parse(input).message.content[0].text : input;
  let results;
  for (;;) {
    const body = JSON.stringify({ prompt, results });
    const calls = await (await fetch(process.env.CREW_URL, { method: "POST", body })).json();
    results = [];
    for (const { name, input } of calls) results.push((await call(name, input)).content[0].text);
    if (calls.at(-1).name === "submit") return "Done.";
  }
};
