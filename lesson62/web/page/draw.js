// Draws the plane and the chart. Every weight, prediction and count comes from the student's code.

export const LOW = -1, HIGH = 2;
const SIZE = 600, SCALE = SIZE / (HIGH - LOW);

const toScreen = ([x0, x1]) => [(x0 - LOW) * SCALE, (HIGH - x1) * SCALE];

export function fromPointer(plane, event) {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(plane.getScreenCTM().inverse());
  return [x / SCALE + LOW, HIGH - y / SCALE];
}

function shape(name, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.textContent = text;
  return element;
}

const path = (kind, corners, end = "") => shape("path", { class: kind, d: `M${corners.map(toScreen).join("L")}${end}` });

function words(place, text, kind = "", anchor = "middle") {
  const [x, y] = toScreen(place);
  return shape("text", { x, y, class: kind, "text-anchor": anchor }, text);
}

export function drawGrid(layer) {
  for (let at = LOW; at <= HIGH; at += 0.5) {
    const kind = at ? "grid" : "axis";
    layer.append(path(kind, [[at, LOW], [at, HIGH]]), path(kind, [[LOW, at], [HIGH, at]]));
    if (at > LOW && at < HIGH) layer.append(words([at, LOW + 0.04], at), words([LOW + 0.03, at + 0.02], at, "", "start"));
  }
  layer.append(words([HIGH - 0.08, 0.04], "x0"), words([0.08, HIGH - 0.09], "x1"));
}

// Returns a function from (along the boundary, towards the +1 side) to the plane, or null if w is zero.
function frameOf({ w, b }) {
  const length = Math.hypot(...w), middle = (LOW + HIGH) / 2;
  if (!length) return null;
  const [n0, n1] = w.map((weight) => weight / length);
  const offset = Math.max(-5, Math.min(5, -b / length - (n0 + n1) * middle));
  return (along, across) => [middle + n0 * (offset + across) - n1 * along, middle + n1 * (offset + across) + n0 * along];
}

export function drawModel(layer, now, before) {
  layer.replaceChildren();
  if (!now) return;
  const at = frameOf(now), old = before && frameOf(before);
  if (old) layer.append(path("previous", [old(-9, 0), old(9, 0)]));
  if (!at) return layer.append(words([0.5, HIGH - 0.3], "w is zero, so there is no boundary", "label"));
  const side = (kind, depth) => path(`side ${kind}`, [at(-9, 0), at(9, 0), at(9, depth), at(-9, depth)], "Z");
  // The arrow starts on the boundary. Its length grows with w's, but stays in sight.
  const reach = 0.25 + 0.45 * Math.tanh(Math.hypot(...now.w));
  layer.append(
    side("positive", 20), side("negative", -20), path("boundary", [at(-9, 0), at(9, 0)]),
    path("vector", [at(0, 0), at(0, reach), at(0.05, reach - 0.08), at(0, reach), at(-0.05, reach - 0.08)]),
    words(at(0.1, reach + 0.04), "w", "label"), words(at(0.9, 0.3), "+1 side"), words(at(0.9, -0.3), "−1 side"),
  );
}

// Elements are kept from one drawing to the next, so that a point keeps the focus and the pointer.
export function drawPoints(layer, points, wrong, current) {
  while (layer.children.length > points.length) layer.lastChild.remove();
  points.forEach(([x0, x1, label], number) => {
    const group = layer.children[number] ?? layer.appendChild(shape("g", { tabindex: 0, role: "button" }));
    const isWrong = wrong.includes(number), sign = label > 0 ? "+" : "−";
    if (group.dataset.sign !== sign) {
      group.dataset.sign = sign;
      group.replaceChildren(
        shape("circle", { class: "halo", r: 25 }), shape("circle", { class: "ring", r: 18 }),
        label > 0 ? shape("circle", { class: "shape", r: 11 }) : shape("rect", { class: "shape", x: -10, y: -10, width: 20, height: 20 }),
        shape("text", { y: 6 }, sign),
      );
    }
    group.dataset.number = number;
    group.setAttribute("class", `point ${label > 0 ? "positive" : "negative"} ${isWrong ? "wrong" : ""} ${number === current ? "current" : ""}`);
    group.setAttribute("transform", `translate(${toScreen([x0, x1])})`);
    group.setAttribute("aria-label", `Point ${number + 1} at ${x0}, ${x1}, label ${sign}1${isWrong ? ", predicted wrongly" : ""}`);
  });
}

export function drawChart(chart, counts, epoch) {
  const top = Math.max(1, ...counts), width = 510 / Math.max(counts.length, 10), every = Math.ceil(counts.length / 10);
  chart.replaceChildren(shape("path", { class: "axis", d: "M42 100H556" }));
  chart.append(shape("text", { x: 36, y: 28, "text-anchor": "end" }, top), shape("text", { x: 36, y: 103, "text-anchor": "end" }, 0));
  counts.forEach((count, index) => {
    const height = Math.max(2, (80 * count) / top), x = 44 + index * width;
    chart.append(shape("rect", { class: index + 1 === epoch ? "bar now" : "bar", x, y: 100 - height, width: width * 0.8, height }));
    if ((index + 1) % every === 0) chart.append(shape("text", { x: x + width * 0.4, y: 124, "text-anchor": "middle" }, index + 1));
  });
  chart.setAttribute("aria-label", `Updates in each epoch: ${counts.slice(0, 30).join(", ")}`);
}

// A drawing shrinks to fit a phone, but its labels and points must not.
export function keepTextReadable(drawing) {
  new ResizeObserver(([{ contentRect }]) => {
    const pixel = drawing.viewBox.baseVal.width / (contentRect.width || SIZE);
    drawing.style.setProperty("--pixel", `${pixel}px`);
    drawing.style.setProperty("--zoom", Math.max(1, 0.8 * pixel));
  }).observe(drawing);
}
