// What this browser remembers: the sheet in hand, and a shelf of the ones that it replaced.
const prefix = `handfoot:${new URL("..", import.meta.url).pathname}:`;
const unsaved = new Map(); // what the browser would not store, kept until the page closes

export const isSaved = (name) => !unsaved.has(name);

export function save(name, value) {
  try {
    localStorage.setItem(prefix + name, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

/** What is not JSON comes back as text, so that it can be set aside. */
export function load(name) {
  let stored = null;
  try {
    return unsaved.get(name) ?? JSON.parse((stored = localStorage.getItem(prefix + name)));
  } catch {
    return stored;
  }
}

/** When another tab of the checker saves this. */
export function onSavedElsewhere(name, listener) {
  addEventListener("storage", (event) => event.key === prefix + name && listener());
}
