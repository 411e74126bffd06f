// The sets of points on offer. A point is [x0, x1, label].

const CORNERS = [[0, 0], [0, 1], [1, 0], [1, 1]];
// In the order of their labels, read as a binary number.
const GATES = [
  "Never", "AND", "x0 and not x1", "x0", "x1 and not x0", "x1", "XOR", "OR",
  "NOR", "XNOR", "not x1", "x0 or not x1", "not x0", "x1 or not x0", "NAND", "Always",
];

const gate = (number) => CORNERS.map((corner, place) => [...corner, (number >> (3 - place)) & 1 ? 1 : -1]);
const inTurn = (positives, negatives) => positives.flatMap((p, n) => [[...p, 1], [...negatives[n], -1]]);

export const GROUPS = {
  Gates: Object.fromEntries(GATES.map((name, number) => [name, gate(number)])),
  Presets: {
    "A wide margin": inTurn(
      [[1.2, 1.3], [1.6, 0.9], [0.9, 1.7], [1.7, 1.5], [1.4, 1.1]],
      [[-0.3, 0.1], [0.1, -0.4], [-0.6, 0.5], [0.4, -0.6], [-0.5, -0.4]],
    ),
    "A thin margin": inTurn(
      [[0.1, 1.5], [0.8, 0.8], [1.5, 0.1], [1.4, 1.2], [0.5, 1.7]],
      [[0.3, 1.15], [1.1, 0.35], [1.7, -0.25], [0, 0.2], [-0.3, 1.6]],
    ),
    "Not separable": inTurn(
      [[1.2, 1.3], [1.6, 0.6], [0.5, 1.6], [-0.1, 0], [1.5, 1.6]],
      [[-0.5, 0.5], [0.4, -0.5], [1.1, 1], [-0.6, -0.4], [0.3, 0.4]],
    ),
  },
};
