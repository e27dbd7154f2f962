// The sentences of a pasted text, each with what the sheet now makes of it. The sheet stays the only truth: a
// sentence's rules are found in it by their ids, and a correction is an edit like any other.
import form from "./form.js";
import * as sheet from "./sheet.js";

const isOf = (sentence) => (statement) => sentence.ids.includes(statement.id?.split("-")[0]);
const inWords = ({ kind }) => kind === "text";

/** A `status` is read, unsure, unread, kept (in words, by choice), repeats, dropped or no-rule. */
export function sentences() {
  const { source, view } = sheet.state;
  return source.sentences.map((sentence) => {
    const statements = sheet.now.statements.filter(isOf(sentence));
    const confirmed = source.confirmed.includes(sentence.id);
    // One that has its own `rule` is an edit that Python has yet to read.
    const pending = statements.some(({ rule }) => rule);
    const named = statements.map(({ id, rule }) => (rule ? { rule, parts: [] } : view.named?.[id])).filter(Boolean);
    return { ...sentence, status: statusOf(sentence, statements, confirmed), confirmed, pending, statements, named };
  });
}

function statusOf({ status }, statements, confirmed) {
  if (status === "unsure" && !confirmed) return status;
  if (!statements.every(inWords)) return "read";
  if (statements.length) return status === "unread" && !confirmed ? status : "kept";
  return confirmed ? "no-rule" : ({ read: "dropped", unread: "no-rule" }[status] ?? status);
}

export function confirm({ id }, ...edits) {
  const { source } = sheet.state;
  const confirmed = [...new Set([...source.confirmed, id])];
  const together = edits.length ? [{ do: "all", edits }] : [];
  sheet.set({ ...sheet.state, source: { ...source, confirmed }, edits: [...sheet.state.edits, ...together] });
}

/** From now on the sentence means these rules, and no others. Their `why` tells any checker not to read it again. */
export function restate(sentence, rules) {
  const ids = new Set([...sentence.statements, ...rules].map(({ id }) => id));
  const given = new Map(rules.map((rule) => [rule.id, { ...rule, why: form.corrected }]));
  confirm(sentence, ...[...ids].map((id) => ({ do: "restate", id, rule: given.get(id) ?? null })));
}

export const inWordsAlone = ({ id, text, named }) => {
  const { says = text.slice(0, 2000), lines } = named[0]?.rule ?? {};
  return { id, says, ...(lines && { lines }) };
};
