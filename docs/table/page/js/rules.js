// Whose rules: a rulebook, those saved in the checker, or a sheet that came in a link.
import { $, button, h, redraw } from "../../checker/js/dom.js";
import { holdsSheet, textIn } from "../../checker/js/link.js";
import { savedText } from "../../checker/js/saved.js";
import { live } from "./live.js";
import setup from "./setup.js";
import * as store from "./store.js";

const DAMAGED = "That link is damaged, perhaps cut short in an email. Ask for it again.";
const MOST_LINKS = 8; // that stay on offer; a game has its own copy of its rules
const describe = live("describe");
let choosing = false;
let complaint = "";
let refusal = "";

export const trouble = () => complaint || refusal;

/** As Python takes them; null while there are none. */
export function inHand() {
  const { rules } = store.state;
  if (!rules?.checker) return rules;
  const saved = savedText();
  return saved && { text: saved.text };
}

/** Their `name`, `seatings` and usual `seating`, once known. */
export function described() {
  const { answer, stale } = describe({ rules: inHand() });
  return setup.rulebooks[inHand().rulebook] ?? (stale ? null : answer);
}

function choose(rules) {
  [choosing, complaint] = [false, ""];
  store.change((state) => {
    state.rules = rules;
    if (rules.text && !state.linked.some(({ text }) => text === rules.text))
      state.linked = [{ ...rules }, ...state.linked].slice(0, MOST_LINKS);
  });
}

async function follow({ hash, searchParams }) {
  const rulebook = searchParams.get("rules");
  if (holdsSheet(hash)) {
    const text = await textIn(hash).catch(() => null);
    if (text) choose({ text });
    else [choosing, complaint] = [true, DAMAGED];
  } else if (hash === "#checker") {
    if (savedText()) choose({ checker: true });
    else choosing = true;
  } else if (Object.hasOwn(setup.rulebooks, rulebook)) choose({ rulebook });
  else if (rulebook) [choosing, complaint] = [true, DAMAGED];
  else return false;
  return true;
}

/** The address is then tidied, or a reload would undo a later choice. */
export async function followAddress() {
  if (await follow(new URL(location))) history.replaceState(null, "", location.pathname);
}

$("pasting").addEventListener("submit", async (event) => {
  event.preventDefault();
  const pasted = $("pasted").value.trim();
  if (!(URL.canParse(pasted) && (await follow(new URL(pasted))))) complaint = "That is not a link to any rules.";
  store.refresh();
});

$("change-rules").addEventListener("click", () => {
  choosing = true;
  store.refresh();
  $("choosing-heading").focus();
});

function choice(name, source, rules) {
  const chosen = () => {
    choose(rules);
    $("to-may-i").focus();
  };
  return button([name, source && h("small", {}, source)], chosen, { class: "wide" });
}

/** Returns whether there are rules to play by. */
export function update() {
  const rules = inHand();
  const reading = rules ? describe({ rules }) : {};
  refusal = !reading.stale && reading.refusal && `${reading.refusal} Put them right in the checker, or choose others.`;
  const playing = Boolean(rules) && !choosing;
  $("choosing").hidden = playing;
  $("playing").hidden = !playing;
  if (playing) {
    const name = described()?.name;
    $("rules-name").textContent = name ?? "your own";
    const unnamed = ({ text, name }) => text === rules.text && !name;
    if (name && store.state.linked.some(unnamed))
      queueMicrotask(() => store.change(({ linked }) => linked.filter(unnamed).forEach((each) => (each.name = name))));
    return true;
  }
  const [saved, { linked }] = [savedText(), store.state];
  redraw($("checker"), saved?.name, () => saved && choice(saved.name, "Saved in the checker", { checker: true }));
  redraw($("choices"), linked, () => [
    linked.map(({ name, text }) => choice(name ?? "Your own rules", "From a link", { text })),
    Object.entries(setup.rulebooks).map(([rulebook, { name }]) => choice(name, null, { rulebook })),
  ]);
  return false;
}
