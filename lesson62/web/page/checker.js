// Shows the marks and the diagnosis, and on request the hints, the trace and the diff.

import { $, element, oneAtATime } from "./dom.js";

const MARKS = {
  passed: ["✓", "passed"], failed: ["✗", "wrong"],
  not_started: ["·", "not started"], blocked: ["?", "cannot be checked yet"],
};

function mark([name, status], index) {
  const [symbol, meaning] = MARKS[status], item = element("li", "", status);
  const picture = Object.assign(element("span", symbol), { title: meaning });
  picture.setAttribute("role", "img");
  picture.setAttribute("aria-label", meaning);
  item.append(picture, ` ${index + 1} ${name}`);
  return item;
}

// `ask(question)` reaches the back end. Returns a function that checks the file again.
export function startChecker(ask, onResult = () => {}) {
  let hints = [], hintsShown = 1;

  function showHints() {
    $("hints").querySelector("pre").textContent = hints.slice(0, hintsShown).join("\n\n");
    $("next-hint").hidden = hintsShown >= hints.length;
  }

  async function fill(name) {
    if (!$(name).open) return;
    const answer = await ask(name);
    if (name !== "hints") return ($(name).querySelector("pre").textContent = answer.text ?? answer.problem);
    const now = [...new Set(answer.hints ?? [answer.problem])];
    if (now.at(-1) !== hints.at(-1)) hintsShown = 1; // the next TODO's answer is not given away
    hints = now;
    showHints();
  }

  const extras = ["hints", "trace", "diff"];
  for (const name of extras) $(name).ontoggle = () => fill(name);
  $("next-hint").onclick = () => {
    hintsShown += 1;
    showHints();
  };

  return oneAtATime(async (isOutdated) => {
    $("checker").setAttribute("aria-busy", "true");
    $("activity").textContent = "Checking…";
    const result = await ask("check");
    if (isOutdated()) return;
    $("score").textContent = result.score ?? "";
    $("activity").textContent = result.file ?? "";
    $("todos").replaceChildren(...(result.todos ?? []).map(mark));
    $("diagnosis").textContent = result.problem ?? [result.diagnosis, result.also].filter(Boolean).join("\n\n");
    $("diagnosis").className = result.passed ? "passed" : "";
    $("checker").setAttribute("aria-busy", "false");
    onResult(result);
    await Promise.all(extras.map(fill));
  });
}
