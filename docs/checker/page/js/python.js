// The page's side of the worker: how far it has loaded, and calls that wait for the stage they need.
const NEEDS_SOLVER = new Set(["edit", "check", "differences"]);

export const loading = { python: false, solver: false, failed: null, loaded: 0, total: 0 };

const listeners = [];
let progressed = () => {};
const calls = new Map();
let worker;
let lastId = 0;
let wanted = { bridge: "checker.bridge", solver: true };

export const onLoading = (listener) => listeners.push(listener);
export const onProgress = (listener) => (progressed = listener);

/** Resolves with Python's answer, or rejects with a sentence that can be shown. */
export function ask(job, args) {
  return new Promise((resolve, reject) => {
    calls.set(++lastId, { job, args, resolve, reject, sent: false });
    dispatch();
  });
}

/** Another page may name a `bridge` of its own, and do without the `solver`. A second start loads the same again. */
export function start(choices = wanted) {
  if (choices.bridge) wanted = choices;
  worker?.terminate();
  for (const call of calls.values()) call.sent = false;
  update({ python: false, solver: false, failed: null, loaded: 0 });
  try {
    worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => receive(data);
    worker.postMessage(wanted);
    worker.onerror = (event) => receive({ failed: event.message || "its program could not be fetched", stopped: true });
  } catch (error) {
    receive({ failed: error.message });
  }
}

function receive({ id, answer, refusal, fault, progress, ready, failed, stopped }) {
  if (progress) return progressed(Object.assign(loading, progress));
  if (ready) return update({ [ready]: true });
  if (failed) return update({ failed, ...(stopped && { python: false, solver: false }) });
  const call = calls.get(id);
  calls.delete(id);
  if (refusal || fault) call.reject(new Error(refusal ?? `The checker ran into a fault of its own (${fault}).`));
  else call.resolve(answer);
}

function update(changes) {
  Object.assign(loading, changes);
  dispatch();
  for (const listener of listeners) listener();
}

function dispatch() {
  for (const [id, call] of calls) {
    if (loading[wanted.solver && NEEDS_SOLVER.has(call.job) ? "solver" : "python"]) {
      if (!call.sent) worker.postMessage({ id, job: call.job, args: call.args });
      call.sent = true;
    } else if (loading.failed) {
      calls.delete(id);
      call.reject(new Error("This needs the checker, which could not load."));
    }
  }
}
