// Holds the page's state, and connects the controls to the server and to the drawing.

import { GROUPS } from "./data.js";
import { HIGH, LOW, drawChart, drawGrid, drawModel, drawPoints, fromPointer } from "./draw.js";
import { describeOutcome, describeStep } from "./words.js";

const MOST_POINTS = 100, MOST_EPOCHS = 1000, SNAP = 20;
const SYMBOLS = { passed: "✓", failed: "✗", not_started: "·", blocked: "?" };
const GONE = "The playground has stopped. Start it again in your terminal.";
const $ = (id) => document.getElementById(id);

let points = [];
let training = null; // the server's answer for the shown epoch
let epoch = 1, visited = 0; // the position: so many points of this epoch are done
let newLabel = 1, runs = 0, running = false, lastSave = null;
let asking = null, changedMeanwhile = false;

function element(name, text, kind = "") {
  return Object.assign(document.createElement(name), { textContent: text, className: kind });
}

async function ask() {
  if (!$("settings").checkValidity()) return { problem: "Use numbers from −1000 to 1000, and a rate that is not negative." };
  const [rate, w0, w1, b] = ["rate", "w0", "w1", "b"].map((id) => $(id).valueAsNumber);
  const body = JSON.stringify({ points, rate, w: [w0, w1], b, epoch });
  try {
    const response = await fetch("/train", { method: "POST", headers: { "Content-Type": "application/json" }, body });
    return { ...(await response.json()), rate };
  } catch {
    return { problem: GONE };
  }
}

// One request at a time. Changes that come meanwhile, as in a drag, are sent together afterwards.
function retrain() {
  changedMeanwhile = true;
  asking ??= (async () => {
    while (changedMeanwhile) {
      changedMeanwhile = false;
      const answer = await ask();
      if (answer.steps && answer.steps.length !== points.length + 1) continue;
      training = answer;
      if (!changedMeanwhile && answer.epoch < epoch) [epoch, visited] = [answer.epoch, points.length];
      show();
    }
    asking = null;
  })();
  return asking;
}

function show() {
  const steps = training?.steps?.length === points.length + 1 ? training.steps : null;
  const now = steps?.[visited], before = steps?.[visited - 1];
  drawPoints($("points"), points, now?.wrong ?? [], now ? visited - 1 : -1);
  if (!training || (!steps && !training.problem)) return;
  drawModel($("model"), now, before);
  $("problem").textContent = training.problem ?? "";
  $("problem").hidden = Boolean(steps);
  $("training").hidden = !steps;
  if (!steps) return;
  $("position").textContent = `Epoch ${training.epoch}, ${visited ? `point ${visited} of ${points.length}` : "before its first point"}`;
  const rows = describeStep(points[visited - 1], before, now, training.rate);
  $("step").replaceChildren(...rows.flatMap(([name, text]) => [element("dt", name), element("dd", text)]));
  [$("outcome").className, $("outcome").textContent] = describeOutcome(training, visited === points.length, now.wrong.length);
  drawChart($("chart"), training.counts, training.epoch);
}

// Returns whether there was anywhere to go.
async function goTo(newEpoch, newVisited) {
  await asking;
  if (!training?.steps || newEpoch < 1 || newEpoch > Math.min(training.counts.length, MOST_EPOCHS)) return false;
  const isSameEpoch = newEpoch === epoch;
  [epoch, visited] = [newEpoch, newVisited];
  await (isSameEpoch ? show() : retrain());
  return true;
}

const MOVES = {
  restart: () => goTo(1, 0),
  "point-on": () => (visited < points.length ? goTo(epoch, visited + 1) : goTo(epoch + 1, 1)),
  "point-back": () => (visited > 1 || epoch === 1 ? goTo(epoch, Math.max(visited - 1, 0)) : goTo(epoch - 1, points.length)),
  "epoch-on": () => goTo(visited < points.length ? epoch : epoch + 1, points.length),
  "epoch-back": () => (epoch > 1 ? goTo(epoch - 1, points.length) : goTo(1, 0)),
};

function setRunning(value) {
  running = value;
  runs += 1;
  $("run").textContent = running ? "Pause" : "Run";
}

// It speeds up as it goes, and stops at the end of the training or of the first cycle.
async function run() {
  setRunning(!running);
  const thisRun = runs, isOver = () => epoch >= training?.outcome?.to && visited === points.length;
  if (running && isOver()) await MOVES.restart();
  while (running && runs === thisRun) {
    const moved = await MOVES[epoch > 8 ? "epoch-on" : "point-on"]();
    if (!moved || isOver()) return setRunning(false);
    await new Promise((done) => setTimeout(done, epoch > 8 ? 120 : Math.min(450, 2000 / points.length / Math.sqrt(epoch))));
  }
}

// An edit keeps the position, so that its effect shows at once.
function edited() {
  $("data").value = "";
  visited = Math.min(visited, points.length);
  show();
  retrain();
}

const snapped = (value) => Math.round(Math.max(LOW + 0.1, Math.min(HIGH - 0.1, value)) * SNAP) / SNAP;

function place(number, where) {
  const [x0, x1] = where.map(snapped), point = points[number];
  if (x0 === point[0] && x1 === point[1]) return false;
  points[number] = [x0, x1, point[2]];
  edited();
  return true;
}

function add(where, label) {
  newLabel = label;
  if (points.length === MOST_POINTS) return;
  if (visited === points.length) visited += 1;
  points.push([...where.map(snapped), label]);
  edited();
  $("points").lastChild.focus({ preventScroll: true });
}

function relabel(number) {
  newLabel = points[number][2] *= -1;
  edited();
}

function onPointerDown(event) {
  const plane = $("plane"), target = event.target.closest(".point");
  if (event.button) return;
  if (!target) return add(fromPointer(plane, event), newLabel);
  const number = Number(target.dataset.number);
  let dragged = false;
  plane.setPointerCapture(event.pointerId);
  plane.onpointermove = (move) => {
    dragged ||= Math.hypot(move.clientX - event.clientX, move.clientY - event.clientY) > 4;
    if (dragged) place(number, fromPointer(plane, move));
  };
  plane.onpointerup = plane.onpointercancel = ({ type }) => {
    plane.onpointermove = plane.onpointerup = plane.onpointercancel = null;
    if (!dragged && type === "pointerup") relabel(number);
  };
}

function onPointKey(event) {
  const number = Number(event.target.dataset.number), [x0, x1] = points[number];
  const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[event.key];
  if (step) place(number, [x0 + step[0] / SNAP, x1 + step[1] / SNAP]);
  else if (["Enter", " "].includes(event.key)) relabel(number);
  else if (["Delete", "Backspace"].includes(event.key) && points.length > 1) {
    points.splice(number, 1);
    edited();
    $("points").children[Math.min(number, points.length - 1)].focus();
  } else return;
  event.preventDefault();
}

function choose(name) {
  points = structuredClone(GROUPS.Gates[name] ?? GROUPS.Presets[name]);
  [epoch, visited] = [1, 0];
  $("data").value = name;
  setRunning(false);
  retrain();
}

async function followFile() {
  const file = await fetch("/file").then((response) => response.json(), () => ({ save: GONE, todos: [], diagnosis: GONE }));
  if (file.save !== lastSave) {
    lastSave = file.save;
    for (const id of ["score", "file", "diagnosis"]) $(id).textContent = file[id] ?? "";
    $("todos").replaceChildren(...file.todos.map(([name, status], n) => element("li", `${SYMBOLS[status]} ${n + 1} ${name}`, status)));
    retrain();
  }
  setTimeout(followFile, 250);
}

$("data").append(Object.assign(new Option("Your own", ""), { disabled: true }));
for (const [label, sets] of Object.entries(GROUPS)) {
  const group = $("data").appendChild(Object.assign(document.createElement("optgroup"), { label }));
  group.append(...Object.keys(sets).map((name) => new Option(name)));
}
for (const [id, move] of Object.entries(MOVES)) {
  $(id).onclick = async () => {
    setRunning(false);
    await asking;
    move();
  };
}
$("settings").oninput = ({ target }) => (target.id === "data" ? choose(target.value) : retrain());
$("settings").onsubmit = (event) => event.preventDefault();
$("run").onclick = run;
$("add-positive").onclick = () => add([0.5, 0.5], 1);
$("add-negative").onclick = () => add([0.5, 0.5], -1);
$("plane").onpointerdown = onPointerDown;
$("points").onkeydown = onPointKey;
drawGrid($("grid"));
choose("AND");
followFile();
