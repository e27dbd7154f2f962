// The common conditions, offered as sentences with blanks. Their formulas are never shown.
import { cardName, spoken } from "./cards.js";
import { fill, h, labelled } from "./dom.js";
import form from "./form.js";
import { menu, numberInput, radios, row } from "./inputs.js";

function filled(template, { rank, number }) {
  const blanks = { number, rank, ranks: rank && cardName(rank, true), a_rank: rank && spoken([rank]) };
  return template.replace(/\{(\w+)\}/g, (_, name) => blanks[name]);
}

/** Its inputs, and a function that makes the rule. */
export function compose() {
  let chosen;
  const [blanks, sentence] = [h("div"), h("p", { class: "says", "aria-live": "polite" })];
  const rule = () => ({ says: filled(chosen.says, chosen), [chosen.key]: filled(chosen[chosen.key], chosen) });
  const show = () => fill(sentence, rule().says);
  const filling = (name) => (value) => show((chosen[name] = value));
  const ranks = form.naturals.map((card) => [card, cardName(card, true)]);
  const choose = (condition) => {
    chosen = { ...condition };
    fill(
      blanks,
      chosen.rank && row("Which cards?", menu("Which cards", ranks, chosen.rank, filling("rank"))),
      chosen.number && row("What number?", numberInput("What number", chosen.number, filling("number"), { low: 1 })),
    );
    show();
  };
  const topics = [...new Set(form.conditions.map(({ topic }) => topic))];
  const within = (topic) => form.conditions.filter((each) => each.topic === topic);
  const list = h("div");
  const offer = (topic) => {
    const choices = within(topic).map((each) => [each, filled(each.says, each)]);
    fill(list, radios(choices, choices[0][0], choose));
    choose(choices[0][0]);
  };
  offer(topics[0]);
  const about = labelled(
    "What does it limit?",
    menu(
      null,
      topics.map((topic) => [topic, topic]),
      topics[0],
      offer,
    ),
  );
  return [[about, list, blanks, h("p", { class: "label" }, "Your rulebook will say"), sentence], rule];
}
