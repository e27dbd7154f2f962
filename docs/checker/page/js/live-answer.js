// A part of the page that shows Python's answer to a question, and keeps it up to date.
import { fill, h } from "./dom.js";
import { unreadAnswer } from "./inputs.js";
import { ask, loading } from "./python.js";
import * as sheet from "./sheet.js";

/** Returns a function to call with the job's arguments whenever they or the sheet may have changed. */
export function liveAnswer(element, job, draw) {
  let asked;
  const say = (words, style = "hint") => fill(element, h("p", { class: style }, words));
  return async (args) => {
    const unread = Boolean(unreadAnswer());
    const text = sheet.text();
    const unreadable = sheet.state.view?.mistakes.length > 0;
    const question = JSON.stringify([text, args, unreadable, unread, loading.python, loading.solver, loading.failed]);
    if (question === asked) return;
    asked = question;
    if (!args) return fill(element);
    if (unreadable) return say("The text of your rules has mistakes. Mend them under “Text” first.", "complaint");
    if (unread) return say("One of your answers could not be read. Mend it first.", "complaint");
    if (loading.solver && element.hasChildNodes()) element.classList.add("stale");
    else say(loading.solver ? "Working it out…" : "Waiting for the checker to start…");
    const [answer, error] = await ask(job, { text, ...args }).then(
      (each) => [each],
      (each) => [null, each],
    );
    if (question !== asked) return;
    element.classList.remove("stale");
    if (error) say(error.message, "complaint");
    else fill(element, draw(answer));
  };
}
