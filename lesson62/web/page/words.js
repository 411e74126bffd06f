// Puts what the student's trainer was seen to do into words and arithmetic.

const UNSEEN = "Its steps cannot be seen, because they do not each ask your predict or dot about the current weights.";
const ROUNDING = "On paper this is 0. A computer stores 0.1 only roughly, so a tiny amount is left over.";

const plain = (value) => String(Number(value.toPrecision(4))).replace("-", "−");
const factor = (value) => (value < 0 ? `(${plain(value)})` : plain(value));
const signed = (value) => (value > 0 ? "+" : "") + plain(value);
const close = (a, b, size) => Math.abs(a - b) <= 1e-12 * size;
const weights = ({ w, b }) => `w = (${w.map(plain).join(", ")}), b = ${plain(b)}`;

// The factors are shown only where they account for the change that the student's code made.
function change(old, now, factors) {
  if (close(factors.reduce((product, next) => product * next), now - old, Math.abs(old) + Math.abs(now))) {
    return `${plain(old)} + ${factors.map(factor).join(" × ")} = ${plain(now)}`;
  }
  return old === now ? `stays ${plain(old)}` : `${plain(old)} + ${factor(now - old)} = ${plain(now)}`;
}

function scoreRows({ before: { w, b }, x, score }) {
  if (score === undefined) return [];
  const terms = [w[0] * x[0], w[1] * x[1], b], size = Math.hypot(...terms);
  if (!close(terms[0] + terms[1] + b, score, size)) return [["Score", `your dot gives ${plain(score)}`]];
  const sum = `${factor(w[0])} × ${factor(x[0])} + ${factor(w[1])} × ${factor(x[1])} + ${factor(b)} = ${plain(score)}`;
  return score && close(score, 0, size) ? [["Score", sum], ["Rounding", ROUNDING]] : [["Score", sum]];
}

export function describePosition({ epoch, steps, points, seen }, step) {
  if (!step) return `Epoch ${epoch}, before its first point`;
  if (!seen) return `Epoch ${epoch}, as a whole`;
  const isInOrder = steps.length === points.length + 1 && steps.slice(1).every(({ point }, n) => point === n);
  if (isInOrder) return `Epoch ${epoch}, point ${step} of ${points.length}`;
  return `Epoch ${epoch}, score ${step} of the ${steps.length - 1} that your trainer asks for`;
}

export function describeStep({ steps, points, rate, seen }, step) {
  const now = steps[step], { before, x, point, prediction } = now, label = points[point]?.[2];
  if (!step) return [["Weights", weights(now)], ["Next", "Press Point › to take the first step."]];
  if (!seen) return [["Given", weights(before)], ["Returned", weights(now)], ["Steps", UNSEEN]];
  const known = label ? `label y = ${signed(label)}` : "which matches no single point here";
  const rows = [["Point", `x = (${x.map(plain).join(", ")}), ${known}`], ...scoreRows(now)];
  if (prediction !== undefined) {
    const verdict = prediction === label ? "✓ right" : "✗ a mistake";
    rows.push(["Prediction", `${signed(prediction)}  ${label ? verdict : ""}`]);
  }
  // A change shows only in the weights of the next score, or in those that the epoch returns.
  const then = step === steps.length - 1 ? "It returns" : "Next it uses";
  if (String([before.w, before.b]) === String([now.w, now.b])) return [...rows, [then, `the same ${weights(now)}`]];
  return [
    ...rows,
    [then, `w0: ${change(before.w[0], now.w[0], [rate, label, x[0]])}`],
    ["", `w1: ${change(before.w[1], now.w[1], [rate, label, x[1]])}`],
    ["", `b: ${change(before.b, now.b, [rate, label])}`],
  ];
}

// Returns a class for the box, and its text.
export function describeOutcome({ outcome, epoch, steps }, step, mostEpochs) {
  const wrong = steps[step].wrong.length, isEpochOver = step === steps.length - 1;
  const stillWrong = `${wrong} ${wrong === 1 ? "point is" : "points are"} wrong now.`;
  if (!outcome && epoch === mostEpochs) return ["", `${stillWrong} The playground stops at epoch ${mostEpochs}.`];
  if (!outcome || epoch < outcome.to + (isEpochOver ? 0 : 1)) return ["", stillWrong];
  const began = outcome.from === outcome.to ? "it" : `epoch ${outcome.from}`;
  return {
    converged: ["converged", `✓ Converged: epoch ${outcome.to} made no updates, and every point is right.`],
    stopped: ["cycle", `Your trainer counts no updates in epoch ${outcome.to}, but ${stillWrong}`],
    solved: ["cycle", `Every point is right after epoch ${outcome.to}, but your trainer's count never reaches 0.`],
    cycle: ["cycle", `↻ A cycle. Epoch ${outcome.to} ended on the weights that ${began} began with, so training repeats itself.`],
  }[outcome.kind];
}
