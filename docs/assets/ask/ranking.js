// handfoot/rulebook/lookup in a browser, step for step. Every word and figure comes from there, in `data`, and
// tests/site/test_ask.py holds the two to the same answers.

export const wordsIn = (text) => text.toLowerCase().replace(/['’]/g, "").match(/[a-z0-9]+/g) ?? [];

export function lookUpIn(data, lunr) {
  const { tuning } = data;
  const same = data.same.map(([pattern, word]) => [new RegExp(pattern, "g"), word]);
  const [ignored, vague] = [new Set(data.ignored), new Set(data.vague)];
  const [spellings, names] = [new Map(data.spellings), new Map(data.names)];
  const examples = data.examples.flatMap(([rule, lines]) => lines.map((terms) => [rule, wordsIn(terms)]));
  const known = new Set(examples.flatMap(([rule, terms]) => (rule === data.no_rule ? [] : terms)));
  const numbered = index(examples.map(([, terms], number) => [number, terms]), tuning.length_one_by_one);
  const dictionary = lunr.TokenSet.fromArray([...spellings.keys()]);

  function index(documents, b) {
    const builder = new lunr.Builder();
    builder.field("terms");
    builder.b(b);
    for (const [id, terms] of documents) builder.add({ id, terms });
    return builder.build();
  }

  function search(within, terms, pairs = []) {
    const found = within.query((query) => query.term(terms).term(pairs, { boost: tuning.pair }));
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

  function oneByOne(terms) {
    const [scores, seen] = [new Map(), new Map()];
    for (const [number, score] of search(numbered, terms)) {
      const [rule] = examples[number];
      scores.set(rule, (scores.get(rule) ?? 0) + score * tuning.fading ** (seen.get(rule) ?? 0));
      seen.set(rule, (seen.get(rule) ?? 0) + 1);
    }
    return scores;
  }

  function together(terms) {
    const documents = new Map(examples.map(([rule]) => [rule, []]));
    for (const [rule, example] of examples) {
      const shared = terms.filter((term) => example.includes(term));
      documents.get(rule).push(...shared, ...pairsOf(shared));
    }
    return search(index(documents, 0), terms, pairsOf(terms));
  }

  function rank(question) {
    const terms = termsIn(wordsIn(question).slice(0, tuning.most_words).map(spelled).join(" "));
    if (!terms.some((term) => known.has(term))) return {};
    const scores = new Map();
    const add = (rule, score) => scores.set(rule, (scores.get(rule) ?? 0) + score);
    for (const vote of [oneByOne(terms), together(terms)]) {
      const most = Math.max(...vote.values());
      vote.forEach((score, rule) => add(rule, score / most));
    }
    const alike = examples.filter(([, each]) => each.length === terms.length && each.every((term) => terms.includes(term)));
    new Set(alike.map(([rule]) => rule)).forEach((rule) => add(rule, tuning.same_terms));
    const best = bestFirst([...scores.keys()], (rule) => Math.round(1e6 * scores.get(rule)));
    const found = best.filter((rule) => rule !== data.no_rule).slice(0, tuning.most_found);
    return best[0] !== data.no_rule && isAboutTheGame(terms) ? { rules: found } : { nearest: found };
  }

  return function lookUp(question) {
    const numbers = [...question.toLowerCase().matchAll(new RegExp(data.cited, "g"))].map(([, number]) => `R${number}`);
    const cited = [...new Set(numbers)].filter((id) => examples.some(([rule]) => rule === id));
    const named = names.get(wordsIn(question).join(" ").replace(new RegExp(data.what_is, "g"), ""));
    return { terms: [], rules: [], nearest: [], ...(cited.length ? { rules: cited } : (named ?? rank(question))) };
  };
}

const pairsOf = (terms) => terms.flatMap((first, place) => terms.slice(place + 1).map((next) => `${first}_${next}`));
const bestFirst = (items, score) => items.sort((a, b) => score(b) - score(a) || (a < b ? -1 : 1));
