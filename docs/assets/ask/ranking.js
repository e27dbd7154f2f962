// handfoot/rulebook/lookup in a browser, step for step. Every word and figure comes from there, in `data`, and
// tests/site/test_ask.py holds the two to the same answers.

export const wordsIn = (text) => text.toLowerCase().replace(/['’]/g, "").match(/[a-z0-9]+/g) ?? [];

export function lookUpIn(data, lunr) {
  const { tuning } = data;
  const same = data.same.map(([pattern, word]) => [new RegExp(pattern, "g"), word]);
  const [ignored, vague] = [new Set(data.ignored), new Set(data.vague)];
  const [spellings, names] = [new Map(data.spellings), new Map(data.names)];
  const together = new Map();
  for (const [rule, terms] of data.examples) together.set(rule, `${together.get(rule) ?? ""} ${terms}`);
  const known = new Set([...together].flatMap(([rule, terms]) => (rule === data.no_rule ? [] : wordsIn(terms))));
  const byRule = index(together, tuning.by_rule);
  const byExample = index(data.examples.map(([, terms], number) => [number, terms]), tuning.by_example);
  const dictionary = lunr.TokenSet.fromArray([...spellings.keys()]);

  function index(documents, [k1, b]) {
    const builder = new lunr.Builder();
    builder.field("terms");
    builder.k1(k1);
    builder.b(b);
    for (const [id, terms] of documents) builder.add({ id, terms });
    return builder.build();
  }

  function search(within, terms) {
    const found = terms.length ? within.query((query) => query.term(terms)) : [];
    return new Map(found.map(({ ref, score }) => [ref, score]));
  }

  function termsIn(text) {
    const rewritten = same.reduce((line, [pattern, word]) => line.replace(pattern, word), wordsIn(text).join(" "));
    const kept = wordsIn(rewritten).filter((word) => !ignored.has(word));
    return [...new Set(kept.map((word) => lunr.stemmer(new lunr.Token(word)).toString().replace(/y$/, "i")))];
  }

  function spelled(word) {
    if (spellings.has(word) || /\d/.test(word) || termsIn(word).every((term) => known.has(term))) return word;
    for (const [fewer, shortest] of tuning.slips_from.entries()) {
      if (word.length < shortest || word.length > tuning.longest_word) break;
      const near = dictionary.intersect(lunr.TokenSet.fromFuzzyString(word, fewer + 1)).toArray();
      const [commonest] = bestFirst(near.filter((other) => other[0] === word[0]), (other) => spellings.get(other));
      if (commonest) return commonest;
    }
    return word;
  }

  function isAboutTheGame(terms) {
    const telling = terms.filter((term) => !vague.has(term));
    const recognized = telling.filter((term) => known.has(term)).length;
    return recognized > 2 || 2 * recognized > telling.length;
  }

  function rank(question) {
    const terms = termsIn(wordsIn(question).slice(0, tuning.most_words).map(spelled).join(" "));
    const [oneByOne, seen] = [new Map(), new Map()];
    for (const [number, score] of search(byExample, terms)) {
      const [rule] = data.examples[number];
      oneByOne.set(rule, (oneByOne.get(rule) ?? 0) + score * tuning.fading ** (seen.get(rule) ?? 0));
      seen.set(rule, (seen.get(rule) ?? 0) + 1);
    }
    const votes = [oneByOne, search(byRule, terms)].map((vote) => [vote, Math.max(...vote.values())]);
    const score = (rule) => Math.round(1e6 * votes.reduce((sum, [vote, most]) => sum + vote.get(rule) / most, 0));
    const best = bestFirst([...oneByOne.keys()], score);
    const found = best.filter((rule) => rule !== data.no_rule).slice(0, tuning.most_found);
    return best[0] !== data.no_rule && isAboutTheGame(terms) ? { rules: found } : { nearest: found };
  }

  return function lookUp(question) {
    const numbers = [...question.toLowerCase().matchAll(/\br?(\d+\.\d+)\b/g)].map(([, number]) => `R${number}`);
    const cited = [...new Set(numbers)].filter((id) => together.has(id));
    const named = names.get(wordsIn(question).join(" ").replace(new RegExp(data.what_is, "g"), ""));
    return { terms: [], rules: [], nearest: [], ...(cited.length ? { rules: cited } : (named ?? rank(question))) };
  };
}

const bestFirst = (items, score) => items.sort((a, b) => score(b) - score(a) || (a < b ? -1 : 1));
