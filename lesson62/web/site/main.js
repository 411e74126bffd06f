// The browser edition: the lesson, the editor, the checker and the playground on one page.

import { marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";
import { startChecker } from "../page/checker.js";
import { $ } from "../page/dom.js";
import { startPlayground } from "../page/playground.js";
import { startFile } from "./file.js";
import { Python } from "./python.js";

const PAUSE = 600; // milliseconds without typing, after which the file is checked
const LOADING = "Python is loading. You can read and write meanwhile.";

function showLesson({ title, lesson }) {
  document.title = $("title").textContent = title;
  // A page's pictures lie in docs/. Its links to the kit's other files lead nowhere here.
  const walkTokens = (token) => {
    if (token.type === "image") token.href = `docs/${token.href}`;
    if (token.type === "link" && !/^(#|https?:)/.test(token.href)) token.type = "em";
  };
  const page = lesson.replace(/^# .*/, "") || "Each task is described in your file.";
  $("lesson").innerHTML = marked.use(gfmHeadingId(), { walkTokens }).parse(page);
}

function showView(name) {
  document.body.dataset.view = name;
  for (const button of $("views").children) button.setAttribute("aria-pressed", button.dataset.view === name);
}

const exercises = await (await fetch(new URL("exercises.json", import.meta.url))).json();
const wanted = new URLSearchParams(location.search).get("exercise");
const exercise = exercises.find(({ name }) => name === wanted) ?? exercises[0];

$("exercise").append(...exercises.map(({ name }) => new Option(name)));
$("exercise").onchange = ({ target }) => {
  location.search = `?exercise=${encodeURIComponent(target.value)}`;
  target.value = exercise.name; // in case the student stays, or comes back
};
$("exercise").value = exercise.name;
$("exercise").parentElement.hidden = exercises.length === 1;
$("views").querySelector("[data-view=playground]").hidden = !exercise.hasPlayground;
showLesson(exercise);

let pause;
const editor = startFile(exercise, () => {
  clearTimeout(pause);
  pause = setTimeout(check, PAUSE);
});
const python = new Python();
$("diagnosis").textContent = LOADING;
const ask = (question, details = {}) => python.ask({ exercise: exercise.name, source: editor.text, question, details });
const retrain = startPlayground(ask);
const playIfShown = () => document.body.dataset.view === "playground" && retrain();
const check = startChecker(ask, ({ line }) => {
  editor.mark(line);
  Object.assign($("to-line"), { hidden: !line, textContent: `Go to line ${line}`, onclick: () => editor.goTo(line) });
  playIfShown();
});

for (const button of $("views").children) {
  button.onclick = () => {
    showView(button.dataset.view);
    playIfShown();
  };
}
check();
