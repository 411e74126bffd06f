// Small helpers for the document. Text is always set as text.

export const $ = (id) => document.getElementById(id);

export function element(name, text, kind = "") {
  return Object.assign(document.createElement(name), { textContent: text, className: kind });
}

// Returns a function that runs the task, one run at a time. Calls that come meanwhile make one more run.
export function oneAtATime(task) {
  let running = null, isDue = false;
  return () => {
    isDue = true;
    running ??= (async () => {
      try {
        while (isDue) {
          isDue = false;
          await task(() => isDue);
        }
      } finally {
        running = null;
      }
    })();
    return running;
  };
}
