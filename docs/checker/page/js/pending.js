// Edits that Python has not yet written into the text: what the form shows meanwhile, and a sheet that holds them.
//
// An edit is { do: "answer", key, value }, { do: "undo", key }, { do: "heading", key, value },
// { do: "add", rule } or { do: "remove", says, means }. bridge/editing.py is what finally makes them.
import form from "./form.js";

const RIVALS = { "game.rounds": "game.target", "game.target": "game.rounds" }; // a game has one or the other

/** The sheet as the form shows it; null until Python has read the text, and while the text has mistakes. */
export function outlook({ view, edits }) {
  if (!view || view.mistakes.length) return null;
  const heading = { name: view.name, extends: view.base };
  const own = new Map(view.statements.flatMap(({ keys }) => keys.map((key) => [key, view.answers[key]])));
  const rules = view.statements.filter((statement) => statement.kind);
  const touched = new Set();
  for (const edit of edits) {
    if (edit.do === "heading") heading[edit.key] = edit.value;
    else if (edit.do === "add") rules.push(asStatement(edit.rule));
    else if (edit.do === "remove") {
      const place = rules.findLastIndex(
        (rule) => rule.says === edit.says && (!edit.means || rule.meaning === edit.means),
      );
      if (place >= 0) rules.splice(place, 1);
    } else {
      for (const key of [edit.key, RIVALS[edit.key]].filter(Boolean)) {
        touched.add(key);
        own.delete(key);
      }
      if (edit.do === "answer") own.set(edit.key, edit.value);
    }
  }
  const base = form.starts[heading.extends] ?? form.starts[""];
  const answers = { ...(heading.extends === view.base ? view.answers : base.answers) };
  for (const key of touched) answers[key] = base.answers[key];
  for (const [key, value] of own) Object.assign(answers, { [key]: value }, key in RIVALS && { [RIVALS[key]]: null });
  const unused = heading.extends === view.base ? view.unused : base.unused;
  return { name: heading.name || form.unnamed, extends: heading.extends, base, answers, own, rules, touched, unused };
}

function asStatement(rule) {
  const cards = rule.example?.meld ?? rule.example?.opening;
  const kind = rule.example ? "example" : rule.every_meld ? "condition" : "text";
  return { says: rule.says, kind, melds: cards?.split(" / ").map((meld) => meld.split(" ")) ?? [], keys: [], rule };
}

/** A valid sheet with every edit in it, made without Python: replaced lines become comments, and rules go at the end. */
export function written(state) {
  const { text, view, edits } = state;
  const now = outlook(state);
  if (!edits.length || !now) return text;
  const going = view.statements.filter(
    (each) => each.keys.some((key) => now.touched.has(key)) || (each.kind && !now.rules.includes(each)),
  );
  const replaced = new Set(going.flatMap((each) => each.lines));
  const lost = view.statements.filter((each) => each.lines.some((line) => replaced.has(line)));
  const keys = new Set([...now.touched, ...lost.flatMap((each) => each.keys)]);
  const rules = [...now.own].filter(([key]) => keys.has(key)).map(asRule);
  rules.push(...now.rules.filter((each) => each.rule).map((each) => each.rule));

  const headings = ["name", "extends"].filter((key) => edits.some((edit) => edit.do === "heading" && edit.key === key));
  for (const line of headings.flatMap((key) => view.lines[key])) replaced.add(line);
  const kept = text
    .replace(/^\ufeff/, "")
    .trimEnd()
    .split(/\r\n?|\n/);
  return [
    ...headings.filter((key) => now[key]).map((key) => `${key} = ${toml(now[key])}`),
    ...kept.map((line, at) => (replaced.has(at + 1) ? `# was: ${line}` : line)),
    ...rules.flatMap((rule) => [
      "",
      "[[rule]]",
      ...Object.entries(rule).map(([key, value]) => `${key} = ${toml(value)}`),
    ]),
    "",
  ].join("\n");
}

function asRule([key, value]) {
  const { label } = form.questions.find((each) => `${key}.`.startsWith(`${each.key}.`));
  return { says: `Our own rule for “${label}”.`, [`set.${key.split(".").map(tomlKey).join(".")}`]: value };
}

const tomlKey = (key) => (/^[\w-]+$/.test(key) ? key : toml(key));

export function toml(value) {
  if (Array.isArray(value)) return `[${value.map(toml).join(", ")}]`;
  if (typeof value !== "object") return JSON.stringify(value).replaceAll("\x7f", "\\u007f");
  return `{ ${Object.entries(value)
    .map(([key, each]) => `${tomlKey(key)} = ${toml(each)}`)
    .join(", ")} }`;
}
