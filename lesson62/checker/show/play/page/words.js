// Puts a step and the outcome into words and arithmetic.

const plain = (value) => String(Number(value.toPrecision(4))).replace("-", "−");
const factor = (value) => (value < 0 ? `(${plain(value)})` : plain(value));
const signed = (value) => (value > 0 ? "+" : "") + plain(value);
const close = (a, b) => Math.abs(a - b) <= 1e-9 * Math.max(1, Math.abs(a));

// The factors are shown only where they account for the change that the student's code made.
function change(old, now, factors) {
  if (close(factors.reduce((product, next) => product * next), now - old)) {
    return `${plain(old)} + ${factors.map(factor).join(" × ")} = ${plain(now)}`;
  }
  return old === now ? `stays ${plain(old)}` : `${plain(old)} + ${factor(now - old)} = ${plain(now)}`;
}

export function describeStep(point, before, now, rate) {
  const weights = ["Weights", `w = (${now.w.map(plain).join(", ")}), b = ${plain(now.b)}`];
  if (!before) return [weights, ["Next", "Press Point › to visit the first point."]];
  const [x0, x1, label] = point, isRight = now.prediction === label;
  const sum = `${factor(before.w[0])} × ${factor(x0)} + ${factor(before.w[1])} × ${factor(x1)} + ${factor(before.b)}`;
  const isThatSum = close(before.w[0] * x0 + before.w[1] * x1 + before.b, now.score);
  const rows = [
    ["Point", `x = (${plain(x0)}, ${plain(x1)}), label y = ${signed(label)}`],
    ["Score", isThatSum ? `${sum} = ${plain(now.score)}` : `your dot gives ${plain(now.score)}`],
    ["Prediction", `${signed(now.prediction)}  ${isRight ? "✓ right" : "✗ a mistake"}`],
  ];
  if (String([before.w, before.b]) === String([now.w, now.b])) return [...rows, ["Update", "none"], weights];
  return [
    ...rows,
    ["New w0", change(before.w[0], now.w[0], [rate, label, x0])],
    ["New w1", change(before.w[1], now.w[1], [rate, label, x1])],
    ["New b", change(before.b, now.b, [rate, label])],
  ];
}

// Returns a class for the box, and its text.
export function describeOutcome({ outcome, epoch }, isEpochOver, wrong) {
  const stillWrong = `${wrong} ${wrong === 1 ? "point is" : "points are"} wrong now.`;
  if (!outcome || epoch < outcome.to + (isEpochOver ? 0 : 1)) return ["", stillWrong];
  if (outcome.kind === "cycle") {
    const loop = `Epoch ${outcome.to} ended on the weights that ${outcome.from === outcome.to ? "it" : `epoch ${outcome.from}`} began with`;
    return ["cycle", `↻ A cycle. ${loop}, so training repeats itself and never converges.`];
  }
  if (wrong) return ["cycle", `Your trainer counts no mistakes in epoch ${outcome.to}, but ${stillWrong}`];
  return ["converged", `✓ Converged: epoch ${outcome.to} had no mistakes.`];
}
