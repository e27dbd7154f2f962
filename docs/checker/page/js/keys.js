// An answer's key is its option's, but for a card's value or a special book, which each have a key of their own.
import form from "./form.js";

export const VALUES = "values.";
export const SPECIAL = "books.special.";

export const isSpecialBook = (key) => key.startsWith(SPECIAL);
export const cardOf = (key) => key.slice(VALUES.length).replace("joker", "JK");
export const belongsTo = (option, key) => `${key}.`.startsWith(`${option}.`);

/** The question that it answers, as form.js has it. */
export const specOf = (key) => form.questions.find((spec) => belongsTo(spec.key, key));
