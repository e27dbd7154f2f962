// Starting a game, and the games that went before.
import { $, button, counted, fill, h, labelled, oneLine, redraw } from "../../checker/js/dom.js";
import { radios } from "../../checker/js/inputs.js";
import * as rules from "./rules.js";
import * as store from "./store.js";

export const day = ({ id }) => new Date(id).toLocaleDateString([], { dateStyle: "medium" });

function turnTo(id, edit = () => {}) {
  store.change((state) => {
    edit(state);
    state.current = id;
  });
  scrollTo(0, 0);
  $(id ? "game" : "new-game").focus({ preventScroll: true });
}

export const open = () => turnTo(null);

function form({ name, seatings, seating }, last) {
  if (seatings.some(([each]) => each === last?.seating)) seating = last.seating;
  const typed = [...(last?.sides ?? [])];
  const names = h("div");
  const unnamed = () => seating.split("v").map((size, side) => `${size === "1" ? "Player" : "Side"} ${side + 1}`);
  const nameField = (label, side) => {
    const oninput = ({ target }) => (typed[side] = target.value);
    return labelled(
      label,
      h("input", { type: "text", maxlength: 40, autocomplete: "off", value: typed[side], oninput }),
    );
  };
  const seat = (next) => {
    seating = next;
    fill(names, unnamed().map(nameField));
  };
  const onsubmit = (event) => {
    event.preventDefault();
    const sides = unnamed().map((label, side) => oneLine(typed[side] ?? "") || label);
    const game = { id: Date.now(), name, rules: rules.inHand(), seating, sides, rounds: [], draft: null };
    turnTo(game.id, ({ games }) => games.unshift(game));
    navigator.storage?.persist?.().catch(() => {}); // asks the browser not to clear it to make room
  };
  seat(seating);
  return h(
    "form",
    { onsubmit },
    h("fieldset", {}, h("legend", {}, h("h2", {}, "How many are playing?")), radios(seatings, seating, seat)),
    h("h2", {}, "Who are they?"),
    h("p", { class: "hint" }, "In order of play, with whoever starts first."),
    names,
    h("button", { class: "main wide" }, "Start the game"),
  );
}

function earlier(game) {
  const title = game.sides.join(", ");
  const remove = () =>
    confirm(`Delete the game of ${title} for good?`) &&
    store.change((state) => (state.games = state.games.filter(({ id }) => id !== game.id)));
  return [
    button([title, h("small", {}, `${day(game)}, ${counted(game.rounds.length, "round")}`)], () => turnTo(game.id), {
      class: "wide",
    }),
    button("Delete it", remove, { class: "quiet", "aria-label": `Delete it: ${title}, ${day(game)}` }),
  ];
}

const [starting, shelf] = [h("div"), h("div")];
fill($("new-game"), starting, shelf);

export function update() {
  const [described, { games }] = [rules.described(), store.state];
  redraw(starting, [described, games[0]?.id], () => described && form(described, games[0]));
  redraw(shelf, games, () => games.length > 0 && [h("h2", {}, "Earlier games"), games.map(earlier)]);
  return null;
}
