// Edits that Python has not yet written into the text: what the form shows meanwhile, and a sheet that holds them.
//
// An edit is { do: "answer", key, value }, { do: "undo", key }, { do: "usual", options }, { do: "heading", key, value },
// { do: "add", rule }, { do: "remove", says, means }, { do: "reword", says, means, to },
// { do: "restate", id, rule }, or { do: "all", edits } for several that stand or fall together.
// bridge/editing.py is what finally makes them.
import form from "./form.js";
import { isSpecialBook, specOf } from "./keys.js";

const RIVALS = form.rivals; // a game has one or the other

export const singly = (edits) => edits.flatMap((edit) => (edit.do === "all" ? singly(edit.edits) : edit));

/** The sheet as the form shows it; null until Python has read the text, and while its mistakes hide what it says. */
export function outlook({ view, edits }) {
  if (!view?.answers) return null;
  const heading = { name: view.name, extends: view.base };
  const own = new Map(view.statements.flatMap(({ keys }) => keys.map((key) => [key, view.answers[key]])));
  const statements = [...view.statements];
  const touched = new Set();
  for (const edit of singly(edits)) {
    if (edit.do === "heading") heading[edit.key] = edit.value;
    else if (edit.do === "add") statements.push(asStatement(edit.rule));
    else if (edit.do === "restate") {
      const place = statements.findIndex(({ id }) => id === edit.id);
      statements.splice(place < 0 ? Infinity : place, 1, ...(edit.rule ? [asStatement(edit.rule)] : []));
    } else if (edit.do === "remove" || edit.do === "reword") {
      const place = statements.findLastIndex(
        (each) => each.says === edit.says && (!edit.means || each.meaning === edit.means),
      );
      if (place >= 0) statements.splice(place, 1, ...(edit.to ? [asStatement({ says: edit.to })] : []));
    } else if (edit.key) {
      for (const key of [edit.key, RIVALS[edit.key]].filter(Boolean)) {
        touched.add(key);
        own.delete(key);
      }
      if (edit.do === "answer") own.set(edit.key, edit.value);
    }
  }
  const base = form.starts[heading.extends] ?? form.starts[""];
  const setAside = new Set(statements.flatMap((each) => each.overrules ?? []));
  const inherited = base.rules.filter(({ id }) => !setAside.has(id));
  // A view that an earlier version saved lacks the options added since.
  const answers = { ...base.answers, ...(heading.extends === view.base && view.answers) };
  for (const key of touched) answers[key] = base.answers[key];
  for (const key of base.rules.flatMap(({ keys }) => keys.filter(isSpecialBook)))
    answers[key] = inherited.some(({ keys }) => keys.includes(key)) ? base.answers[key] : null;
  for (const [key, value] of own) Object.assign(answers, { [key]: value }, key in RIVALS && { [RIVALS[key]]: null });
  const unused = heading.extends === view.base ? view.unused : base.unused;
  const rules = statements.filter((each) => each.kind);
  const name = heading.name || form.unnamed;
  return { name, extends: heading.extends, base, answers, own, statements, rules, inherited, touched, unused };
}

/** As bridge/reading.py will show it. */
function asStatement(rule) {
  const { id, says, example, overrules } = rule;
  const cards = example?.meld ?? example?.opening;
  const kind = kindOf(rule);
  const melds = cards?.split(" / ").map((meld) => meld.split(" ")) ?? [];
  return { id, says, words: says, kind, melds, books: example?.book ? [example.book] : [], overrules, keys: [], rule };
}

function kindOf(rule) {
  if (rule.example) return "example";
  if (form.conditions.some(({ key }) => key in rule)) return "condition";
  if (rule.affirms || Object.keys(rule).some((key) => key.includes("."))) return null; // the questions show it
  return rule.overrules ? "aside" : "text";
}

/** A valid sheet with every edit in it, made without Python: replaced lines become comments, and rules go at the end. */
export function written(state) {
  const { text, view, edits } = state;
  const now = outlook(state);
  if (!edits.length || !now) return text;
  const going = (each) => {
    if (!now.statements.includes(each)) return each.lines;
    // A view that an earlier version saved has no `answering`.
    return each.keys.some((key) => now.touched.has(key)) ? (each.answering ?? each.lines) : [];
  };
  const replaced = new Set(view.statements.flatMap(going));
  // A rule that stays has its other answers said again. One that was removed or corrected takes them with it.
  const lost = now.statements.filter((each) => each.lines?.some((line) => replaced.has(line)));
  const keys = new Set([...now.touched, ...lost.flatMap((each) => each.keys)]);
  const rules = [...now.own].filter(([key, value]) => keys.has(key) && value != null).map(asRule);
  rules.push(...now.statements.filter((each) => each.rule).map((each) => each.rule));

  const headings = ["name", "extends"].filter((key) =>
    singly(edits).some((edit) => edit.do === "heading" && edit.key === key),
  );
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
  const { label } = specOf(key);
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
