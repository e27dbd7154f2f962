// The page "Ask": the answer under the reader's rulebook, then the rule, then what else might be meant.

import { searchIn } from "./pages.js";
import { lookUpIn, wordsIn } from "./ranking.js";

const [form, box, chooser, status, shown, elsewhere] = ["ask", "question", "whose", "ask-status", "answer", "elsewhere"].map(
  (id) => document.getElementById(id),
);

async function fetched(name) {
  const response = await fetch(new URL(`${name}.json`, import.meta.url));
  if (!response.ok) throw new Error(`${name}.json: ${response.status}`);
  return response.json();
}

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

const link = (url, ...children) => make("a", { href: `../${url}` }, ...children);
const tiles = (heading, links) =>
  links.length
    ? [make("h2", {}, heading), make("ul", { className: "tiles" }, ...links.map((each) => make("li", {}, each)))]
    : [];

// The numbered rules' tabs keep the same choice, by the rulebook's name.
function remembered(name) {
  try {
    return name === undefined ? __md_get("__tabs")?.[0] : __md_set("__tabs", name ? [name] : []);
  } catch {
    return undefined; // storage is blocked, so the choice lasts as long as the page
  }
}

function start(lookUp, { rulebooks, rules }) {
  let pages;
  const under = (id, asked) => ({ ...rules[id].under[""], ...rules[id].under[asked] });

  // The rulebook that the question names, or else the reader's. With none, every rulebook answers.
  function whose(question) {
    const said = ` ${wordsIn(question).join(" ")} `;
    const named = rulebooks.filter(({ slug }) => said.includes(` ${wordsIn(slug).join(" ")} `));
    if (named.length) return named.length === 1 ? named[0].slug : "";
    return rulebooks.find(({ name }) => name === chooser.value)?.slug ?? "";
  }

  function answer(id, asked) {
    const { title, summary, versions } = under(id, asked);
    const said = versions.flatMap(({ who, html, legend }) => [
      make("p", { className: "who" }, who),
      html ? make("div", { className: "rule-text", innerHTML: html }) : make("p", {}, "There is no such rule."),
      legend && make("p", { className: "aside legend" }, legend),
    ]);
    const general = make("p", {}, link(rules[id].url, `Rule ${id.slice(1)}`), `, in general: ${summary}`);
    return make("section", { className: "answer" }, make("h2", {}, title), ...said, make("footer", {}, general));
  }

  // Another rule opens here, so that it too is answered under the reader's rulebook.
  const topic = (asked) => (id) => {
    const fold = make("details", { className: "fold" }, make("summary", {}, under(id, asked).title));
    fold.append(answer(id, asked));
    return fold;
  };

  function show(question) {
    const found = lookUp(question);
    const [best, ...others] = found.rules;
    const asked = whose(question);
    const topics = (heading, ids) => (ids.length ? [make("h2", {}, heading), ...ids.map(topic(asked))] : []);
    const meanings = found.terms.map(([term, means]) => make("p", {}, make("b", { className: "word" }, term), `: ${means}`));
    const unknown = "No rule seems to answer that. Try other words, or look through ";
    shown.replaceChildren(
      ...meanings,
      best ? answer(best, asked) : make("p", { className: "unknown" }, unknown, link("rules/", "the rules"), "."),
      ...topics("Or did you mean", others),
      ...topics("The nearest topics", found.nearest),
      ...tiles("Played out with cards", (rules[best]?.questions ?? []).map(({ url, title }) => link(url, title))),
    );
    status.textContent = best ? `Answered by: ${under(best, asked).title}` : "No rule seems to answer that.";
    return found;
  }

  async function showPages(question) {
    pages ??= fetched("pages").then((all) => searchIn(all, lunr));
    const { players, developers } = (await pages)(question);
    const tile = ({ url, title, within }) => link(url, make("b", {}, title), " ", within && make("span", {}, within));
    if (question !== asking()) return;
    elsewhere.replaceChildren(...tiles("On other pages", players.map(tile)), ...tiles("For developers", developers.map(tile)));
  }

  function refresh() {
    const question = (box.value = asking());
    shown.replaceChildren();
    elsewhere.replaceChildren();
    document.body.classList.toggle("asked", Boolean(question));
    if (!question) return box.focus();
    if (show(question).terms.length) return; // a word of the game is on every page
    showPages(question).catch(() => (pages = undefined)); // the answer stands, and the next question tries again
  }

  chooser.append(...rulebooks.map(({ name }) => new Option(name)));
  chooser.value = rulebooks.some(({ name }) => name === remembered()) ? remembered() : "";
  chooser.addEventListener("change", () => {
    remembered(chooser.value);
    if (asking()) show(asking());
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    history.pushState(null, "", `?${new URLSearchParams({ q: box.value.trim() })}`);
    box.blur(); // or a phone's keyboard would cover the answer
    refresh();
  });
  addEventListener("popstate", refresh);
  if (asking() || !box.value) refresh(); // but keep whatever was typed while the rules were loading
}

const asking = () => new URLSearchParams(location.search).get("q")?.trim() ?? "";

try {
  const [data, rules] = await Promise.all([fetched("lookup"), fetched("rules")]);
  start(lookUpIn(data, lunr), rules);
} catch (error) {
  console.error(error);
  shown.replaceChildren(make("p", { className: "unknown" }, "The rules could not be loaded. Check your connection, and ask again."));
}
