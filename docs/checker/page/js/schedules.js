// An answer that changes with the round, the number of players or the score: its control, once for each.
import { control, reshaping } from "./controls.js";
import { button, figure, h, same } from "./dom.js";
import { numberInput } from "./inputs.js";
import * as sheet from "./sheet.js";

const MOST_ENTRIES = 50;
const MOST_SCORE = 10_000_000;

export const SCHEDULES = {
  "": "always the same",
  by_round: "goes by round",
  by_players: "goes by players",
  by_score: "goes by score",
  then_add: "rises every round",
};

export const scheduleOf = (value) => Object.keys(SCHEDULES).findLast((name) => name && value?.[name] != null) ?? "";
export const canRise = (value) => typeof valuesIn(value)[0] === "number";
const plannedRounds = () => sheet.now.answers["game.rounds"];
const playerCounts = () =>
  sheet.now.answers["setup.seatings"].map((seating) => seating.split("v").reduce((sum, size) => sum + +size, 0));

function valuesIn(value) {
  const name = value?.by_round ? "by_round" : scheduleOf(value);
  return name ? Object.values(value[name]).map((entry) => (name === "by_score" ? entry.value : entry)) : [value];
}

/** A schedule with one value throughout is just that value. */
export function simplest(value) {
  if (value?.then_add) return value;
  if (value?.then_add === 0) return simplest({ by_round: value.by_round });
  const [first, ...others] = valuesIn(value);
  return others.every((each) => same(each, first)) ? first : value;
}

/** The same answer under another schedule, with its first value throughout. It rises by 0 until they say more. */
export function rescheduled(value, name) {
  const [first] = valuesIn(value);
  if (name === "then_add") return { by_round: [first], then_add: 0 };
  if (name === "by_round") return { by_round: Array(plannedRounds() ?? 4).fill(first) };
  if (name === "by_players") return { by_players: Object.fromEntries(playerCounts().map((count) => [count, first])) };
  return name
    ? {
        by_score: [
          { to: 1499, value: first },
          { from: 1500, value: first },
        ],
      }
    : first;
}

export function scheduled(kind, label, value, changed) {
  const name = scheduleOf(value);
  if (!name) return control(kind, label, value, changed);
  let step = value.then_add;
  const listed = name === "then_add" ? "by_round" : name;
  // A repair may number its rounds: { 1: 50, "2+": 90 }.
  let entries = listed === "by_round" ? Object.values(value.by_round) : value[name];
  const keep = (next) => changed({ [listed]: (entries = next), ...(name === "then_add" && { then_add: step }) });
  const entry = (title, each, set, heading = title) =>
    h(
      "div",
      { class: `entry ${kind.control}`, role: "group", "aria-label": title },
      h("span", { class: "name" }, heading),
      h("div", {}, control(kind, `${label}, ${title}`, each, set)),
    );
  const resize = (reshape, noun, fewest, longer, shorter) =>
    h(
      "p",
      { class: "actions" },
      entries.length < MOST_ENTRIES && button(`Add a ${noun}`, () => reshape(longer()), { class: "quiet" }),
      entries.length > fewest && button(`Remove the last ${noun}`, () => reshape(shorter()), { class: "quiet" }),
    );
  const resizeRounds = (reshape, fewest) =>
    resize(
      reshape,
      "round",
      fewest,
      () => [...entries, entries.at(-1)],
      () => entries.slice(0, -1),
    );

  if (name === "by_players") {
    return Object.entries(entries).map(([count, each]) =>
      entry(`${count} players`, each, (next) => keep({ ...entries, [count]: next })),
    );
  }
  if (name === "then_add") {
    kind = { ...kind, unlimited: null, choices: kind.choices?.filter(([each]) => typeof each === "number") };
    const steps = { control: "score", high: kind.high ?? 30, unit: "", words: ["falls by", "rises by"] };
    return reshaping(keep, (reshape) => [
      entries.map((each, at) => entry(`Round ${at + 1}`, each, (next) => keep(entries.with(at, next)))),
      resizeRounds(reshape, 1),
      h("p", {}, "In each round after that, it"),
      control(steps, `${label}, each later round`, step, (next) => keep(entries, (step = next))),
    ]);
  }
  if (name === "by_round") {
    return reshaping(keep, (reshape) => [
      entries.map((each, at) =>
        entry(`Round ${at + 1}${at >= (plannedRounds() ?? Infinity) ? ", if there is one" : ""}`, each, (next) =>
          keep(entries.with(at, next)),
        ),
      ),
      !plannedRounds() && resizeRounds(reshape, 2),
    ]);
  }
  const start = (band, at) =>
    numberInput(
      `${label}: score at which step ${at + 1} starts`,
      band.from,
      (from) => keep(joined(entries.with(at, { ...entries[at], from }))),
      { low: -MOST_SCORE, high: MOST_SCORE, counts: "points" },
    );
  return reshaping(keep, (reshape) => [
    entries.map((band, at) =>
      entry(
        at ? `from ${figure(band.from)}` : "at first",
        band.value,
        (value) => keep(entries.with(at, { ...entries[at], value })),
        at ? ["From a score of ", start(band, at)] : "At first",
      ),
    ),
    resize(
      reshape,
      "step",
      2,
      () => joined([...entries, { from: entries.at(-1).from + 1500, value: entries.at(-1).value }]),
      () => joined(entries.slice(0, -1)),
    ),
  ]);
}

/** Each band ends where the next higher one starts. */
function joined(bands) {
  return bands.map(({ from, value }) => {
    const above = bands.map((band) => band.from).filter((start) => start > (from ?? -Infinity));
    return { ...(from != null && { from }), ...(above.length && { to: Math.min(...above) - 1 }), value };
  });
}
