// Taking a rule, a special book or the base away, together with whatever rests on it.
import { same } from "./dom.js";
import form from "./form.js";
import { SPECIAL, isSpecialBook } from "./keys.js";
import { notify, undoable } from "./notices.js";
import * as sheet from "./sheet.js";

const QUOTAS = form.questions.filter(({ kind }) => kind.control === "quota").map(({ key }) => key);
const stating = (key) => ({ do: "answer", key, value: sheet.now.answers[key] });
const removing = ({ says, meaning }) => ({ do: "remove", says, means: meaning });
const settingAside = ({ id, words }) => ({
  do: "add",
  rule: { says: `We do not play this: ${words}`, overrules: [id] },
});
const quoted = (rules) => new Intl.ListFormat("en").format(rules.map(({ says, words = says }) => `“${words}”`));

export function removeRule(rule, own = true) {
  const done = rule.kind === "aside" ? "That rule is back." : "That rule was removed.";
  undoable(done, own ? removing(rule) : settingAside(rule));
}

export function removeBook(key, name) {
  const sources = sheet.now.inherited.filter(({ keys }) => keys.includes(key));
  const spared = sources.flatMap(({ keys }) => keys).filter((other) => other !== key && !sheet.now.own.has(other));
  const edits = [{ do: "undo", key }, ...sources.map(settingAside), ...spared.map(stating)];
  losingBooks([key], edits, `${name} was removed.`);
}

export function changeBack(keys) {
  const books = keys.filter((key) => isSpecialBook(key) && !(key in sheet.now.base.answers));
  const edits = keys.map((key) => ({ do: "undo", key }));
  if (books.length) losingBooks(books, edits, "Changed back.");
  else sheet.edit(...edits);
}

/** A special book that goes cannot still be needed. A rule or an example that names it goes only if they say so. */
function losingBooks(keys, edits, done) {
  const going = keys.map((key) => key.slice(SPECIAL.length));
  const quotas = QUOTAS.flatMap((key) => {
    const needed = sheet.now.answers[key];
    const value = JSON.parse(JSON.stringify(needed), (name, each) => (going.includes(name) ? undefined : each));
    return same(value, needed) ? [] : { do: "answer", key, value };
  });
  const naming = (rules) => rules.filter(({ books }) => books?.some((book) => going.includes(book)));
  const [own, inherited] = [sheet.now.rules, sheet.now.inherited].map(naming);
  const remove = () => undoable(done, ...own.map(removing), ...inherited.map(settingAside), ...quotas, ...edits);
  if (!own.length && !inherited.length) return remove();
  notify(`Nothing was changed, as this needs that book: ${quoted([...own, ...inherited])}`, {
    action: ["Remove both", remove],
  });
}

/** What was set aside goes with the old base. A special book of that base stays, if the family's own rules name it. */
export function changeBase(value) {
  const { base, rules, own, answers } = sheet.now;
  const spent = rules.filter(
    ({ kind, overrules }) => kind === "aside" && base.rules.some(({ id }) => overrules.includes(id)),
  );
  const named = (book) =>
    JSON.stringify(QUOTAS.map((key) => own.get(key))).includes(`"${book}"`) ||
    rules.some(({ books }) => books?.includes(book));
  const books = Object.keys(answers).filter(
    (key) => isSpecialBook(key) && answers[key] && !own.has(key) && named(key.slice(SPECIAL.length)),
  );
  sheet.edit(...spent.map(removing), ...books.map(stating), { do: "heading", key: "extends", value });
}
