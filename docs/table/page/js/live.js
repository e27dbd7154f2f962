// Python's answer to a question that keeps changing. One call is out at a time, and only the latest question counts.
import { ask, loading } from "../../checker/js/python.js";
import { refresh } from "./store.js";

/** The function gives { answer } or { refusal }, with `stale` while they belong to an earlier question. */
export function live(job) {
  let [last, answered, busy] = [{}, null, false];
  return (args) => {
    const key = JSON.stringify(args);
    if (key !== answered && !busy && !loading.failed) {
      busy = true;
      ask(job, JSON.parse(key))
        .then(
          (answer) => ([last, answered] = [{ answer }, key]),
          (error) => loading.failed || ([last, answered] = [{ refusal: error.message }, key]),
        )
        .finally(() => {
          busy = false;
          refresh();
        });
    }
    return { ...last, stale: key !== answered };
  };
}
