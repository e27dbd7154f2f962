// The site's other pages: those that have every word of the question, with the players' before the developers'.

import { wordsIn } from "./ranking.js";

const MOST_OF_EACH = 4;

export function searchIn(pages, lunr) {
  const index = lunr((builder) => {
    builder.field("title", { boost: 10 });
    builder.field("words");
    pages.forEach(({ title, within, words }, id) => {
      builder.add({ id, title: wordsIn(title), words: wordsIn(`${within} ${words}`) });
    });
  });

  return function search(question) {
    const words = wordsIn(question).filter((word) => lunr.stopWordFilter(new lunr.Token(word)));
    const required = { presence: lunr.Query.presence.REQUIRED };
    const found = words.length ? index.query((query) => query.term(words, required)).map(({ ref }) => pages[ref]) : [];
    const some = (developers) => found.filter((page) => page.for_developers === developers).slice(0, MOST_OF_EACH);
    return { players: some(false), developers: some(true) };
  };
}
