// Loads Python and the kit, and passes the page's questions to lesson62/web/browser/backend.py.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

const SIGINT = 2, TICK_MILLISECONDS = 20, READS_PER_LOOK = 50;

// Python reads its pending signal from element 0 as it runs. A static host cannot allow the shared memory
// through which the page would set it, so this object answers by the clock. launcher.py handles the ticks.
function ticker() {
  let reads = 0, due = 0;
  return {
    get 0() {
      if (++reads % READS_PER_LOOK || performance.now() < due) return 0;
      due = performance.now() + TICK_MILLISECONDS;
      return SIGINT;
    },
    set 0(_) {},
  };
}

async function start() {
  const here = new URL(".", import.meta.url).href;
  const [pyodide, kit] = await Promise.all([
    loadPyodide({ indexURL: here, createPyodideModule, jsglobals: {} }),
    fetch(`${here}kit.zip`).then((response) => response.arrayBuffer()),
  ]);
  pyodide.unpackArchive(kit, "zip", { extractDir: "/handout" });
  pyodide.runPython("import sys; sys.path.append('/handout')");
  const { Backend } = pyodide.pyimport("lesson62.web.browser.backend");
  const backend = Backend((step, seconds) => postMessage({ step, seconds }));
  pyodide.setInterruptBuffer(ticker());
  onmessage = ({ data }) => {
    try {
      postMessage({ answer: backend.answer(data) });
    } catch (error) {
      postMessage({ crash: String(error?.message ?? error) });
    }
  };
}

start().then(() => postMessage({}), (error) => postMessage({ crash: String(error) }));
