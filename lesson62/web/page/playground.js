// Steps through the training that the student's own functions did on the board's points.

import { Board } from "./board.js";
import { $, element, oneAtATime } from "./dom.js";
import { drawChart, drawGrid, drawModel, drawPoints, keepTextReadable } from "./draw.js";
import { describeOutcome, describePosition, describeStep } from "./words.js";

const MOST_EPOCHS = 1000, END = Infinity;

// `ask(question, details)` reaches the back end. Returns a function that trains again.
export function startPlayground(ask) {
  // Where the student has stepped to. A setting that ends the training sooner does not make them lose it.
  let wanted = { epoch: 1, step: 0 };
  let training = null, runs = 0, isRunning = false;

  const board = new Board((isNewSet) => {
    if (isNewSet) {
      wanted = { epoch: 1, step: 0 };
      setRunning(false);
    }
    drawPoints($("points"), board.points, [], null);
    retrain();
  });

  const lastStep = () => training.steps.length - 1;
  const shownStep = () => (training.epoch < wanted.epoch ? lastStep() : Math.min(wanted.step, lastStep()));

  async function train() {
    const request = board.request;
    if (!request) return { problem: "Use numbers from −1000 to 1000, and a rate that is not negative." };
    if (!request.points.length) return { problem: "The plane is empty. Click it to add a point." };
    let answer = await ask("train", { ...request, epoch: wanted.epoch });
    if (answer.endsEarlier) answer = await ask("train", { ...request, epoch: answer.counts.length });
    return answer.endsEarlier ? { problem: "Your trainer does something else each time." } : { ...request, ...answer };
  }

  const retrain = oneAtATime(async () => {
    training = await train();
    show();
  });

  function show() {
    const step = training.steps && shownStep(), now = training.steps?.[step];
    const isCurrent = training.points?.length === board.points.length;
    drawPoints($("points"), board.points, (isCurrent && now?.wrong) || [], isCurrent ? now?.point : null);
    drawModel($("model"), now, now?.before);
    $("problem").textContent = training.problem ?? "";
    $("problem").hidden = Boolean(now);
    $("training").hidden = !now;
    if (!now) return;
    $("position").textContent = describePosition(training, step);
    const rows = describeStep(training, step);
    $("step").replaceChildren(...rows.flatMap(([name, text]) => [element("dt", name), element("dd", text)]));
    [$("outcome").className, $("outcome").textContent] = describeOutcome(training, step, MOST_EPOCHS);
    drawChart($("chart"), training.counts, training.epoch);
  }

  const MOVES = {
    restart: () => [1, 0],
    "point-on": (epoch, step) => (step < lastStep() ? [epoch, step + 1] : [epoch + 1, 1]),
    "point-back": (epoch, step) => (step > 1 || epoch === 1 ? [epoch, Math.max(step - 1, 0)] : [epoch - 1, END]),
    "epoch-on": (epoch, step) => [step < lastStep() ? epoch : epoch + 1, END],
    "epoch-back": (epoch) => (epoch > 1 ? [epoch - 1, END] : [1, 0]),
  };

  // Returns whether there was anywhere to go.
  async function makeMove(name) {
    if (!training?.steps) return false;
    const [epoch, step] = MOVES[name](training.epoch, shownStep());
    if (epoch > training.counts.length) return false;
    const isInSight = epoch === training.epoch && epoch === wanted.epoch;
    wanted = { epoch, step };
    await (isInSight ? show() : retrain());
    return true;
  }

  let moves = Promise.resolve(); // quick clicks take their turns
  const move = (name) => (moves = moves.then(() => makeMove(name)));

  function setRunning(value) {
    isRunning = value;
    runs += 1;
    $("run").textContent = isRunning ? "Pause" : "Run";
  }

  // It speeds up as it goes, and stops at the end of the training or of the first cycle.
  async function run() {
    setRunning(!isRunning);
    const thisRun = runs, isOver = () => training?.epoch >= training?.outcome?.to && shownStep() === lastStep();
    if (isRunning && isOver()) await move("restart");
    while (isRunning && runs === thisRun) {
      const isLate = wanted.epoch > 8;
      if (!(await move(isLate ? "epoch-on" : "point-on")) || !training.steps || isOver()) return setRunning(false);
      const pause = isLate ? 120 : Math.min(450, 2000 / lastStep() / Math.sqrt(wanted.epoch));
      await new Promise((done) => setTimeout(done, pause));
    }
  }

  for (const name of Object.keys(MOVES)) {
    $(name).onclick = () => {
      setRunning(false);
      move(name);
    };
  }
  $("run").onclick = run;
  drawGrid($("grid"));
  drawPoints($("points"), board.points, [], null);
  [$("plane"), $("chart")].forEach(keepTextReadable);
  return retrain;
}
