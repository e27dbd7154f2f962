// Runs Python away from the page, whose first message names its `bridge` and says whether it wants the `solver`.
// Calls are answered as soon as Python is up.
import downloads from "./downloads.js";

const folder = new URL(downloads.folder, import.meta.url);
let [loaded, total] = [0, 0];

async function download({ name, size, version }) {
  const response = await fetch(new URL(`${name}?${version}`, folder));
  if (!response.ok) throw new Error(`${name} could not be fetched (${response.status})`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let chunk; (chunk = (await reader.read()).value);) {
    chunks.push(chunk);
    loaded += chunk.length;
    postMessage({ progress: { loaded, total } });
  }
  const bytes = await new Blob(chunks).arrayBuffer();
  if (bytes.byteLength !== size) throw new Error(`${name} arrived damaged`);
  return [name, bytes];
}

const stage = async (name) => new Map(await Promise.all(downloads.stages[name].map(download)));

async function startPython(files) {
  // Pyodide would wait for ever on a browser that cannot run its WebAssembly.
  if (!WebAssembly.validate(files.get("pyodide.asm.wasm"))) throw new Error("this browser is too old to run it");
  // It fetches its own files and reports no progress, so it is handed the ones counted above.
  const fetchAnew = self.fetch.bind(self);
  self.fetch = async (url, ...rest) => {
    const bytes = files.get(String(url).split("/").pop());
    return bytes ? new Response(bytes, { headers: { "Content-Type": "application/wasm" } }) : fetchAnew(url, ...rest);
  };
  const { loadPyodide } = await import(new URL("pyodide.mjs", folder));
  const pyodide = await loadPyodide({ indexURL: folder.href });
  self.fetch = fetchAnew;
  return pyodide;
}

async function start({ bridge, solver: wanted }) {
  for (const { size } of [...downloads.stages.python, ...(wanted ? downloads.stages.solver : [])]) total += size;
  const files = await stage("python");
  const solver = wanted ? stage("solver") : null;
  solver?.catch(() => {}); // reported below, once Python is up
  const pyodide = await startPython(files);
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  const install = (bytes) => {
    pyodide.unpackArchive(bytes, "zip", { extractDir });
    pyodide.runPython("import importlib; importlib.invalidate_caches()");
  };
  install(files.get("libraries.zip"));
  install(files.get("handfoot.zip"));
  const { call } = pyodide.pyimport(bridge);
  let readsPdf = false; // few visits need it
  self.onmessage = async ({ data: { id, job, args } }) => {
    if (args?.pdf && !readsPdf) {
      const fetched = await stage("pdf").catch(() => null);
      if (!fetched) return postMessage({ id, refusal: "The reader for PDF files could not be fetched." });
      install(fetched.get("pdf.zip"));
      readsPdf = true;
    }
    try {
      postMessage({ id, ...JSON.parse(call(job, JSON.stringify(args))) });
    } catch (error) {
      console.error(error);
      postMessage(
        error.pyodide_fatal_error ? { failed: lastLine(error), stopped: true } : { id, fault: lastLine(error) },
      );
    }
  };
  postMessage({ ready: "python" });
  if (!solver) return;

  install((await solver).get("solver.zip"));
  await new Promise((resume) => setTimeout(resume, 50)); // let waiting calls go first
  pyodide.runPython("import checker.bridge.findings");
  postMessage({ ready: "solver" });
}

const lastLine = (error) =>
  String(error.message ?? error)
    .trim()
    .split("\n")
    .pop();

self.onmessage = ({ data }) => start(data).catch((error) => postMessage({ failed: lastLine(error) }));
