// The student's points and settings: editing them by mouse, touch or keyboard, and keeping them.

import { GROUPS } from "./data.js";
import { $ } from "./dom.js";
import { HIGH, LOW, fromPointer } from "./draw.js";

const MOST_POINTS = 100, SNAP = 20, OWN = "Your own", STORED = "lesson62 playground";
const NUMBERS = ["rate", "w0", "w1", "b"];
const PRESETS = Object.assign({}, ...Object.values(GROUPS));
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

const snapped = (value) => Math.round(Math.max(LOW + 0.1, Math.min(HIGH - 0.1, value)) * SNAP) / SNAP;

export class Board {
  chosen = "AND";
  own = [];
  earlier = []; // for Undo
  newLabel = 1;

  // `onChange` is told whether another set of points was chosen.
  constructor(onChange) {
    this.onChange = onChange;
    $("data").append(new Option(OWN));
    for (const [label, sets] of Object.entries(GROUPS)) {
      const group = $("data").appendChild(Object.assign(document.createElement("optgroup"), { label }));
      group.append(...Object.keys(sets).map((name) => new Option(name)));
    }
    this.restore();
    $("settings").onsubmit = (event) => event.preventDefault();
    $("settings").oninput = ({ target }) => {
      this.chosen = $("data").value;
      this.changed(target.id === "data");
    };
    $("add-positive").onclick = () => this.add([0.5, 0.5], 1);
    $("add-negative").onclick = () => this.add([0.5, 0.5], -1);
    $("erase").onclick = () => $("erase").setAttribute("aria-pressed", !this.isErasing);
    $("clear").onclick = () => this.edit((points) => points.splice(0));
    $("undo-points").onclick = () => {
      Object.assign(this, this.earlier.pop());
      this.changed();
    };
    $("plane").onclick = (event) => this.onClick(event);
    $("points").onpointerdown = (event) => this.onPress(event);
    $("points").onkeydown = (event) => this.onKey(event);
    // A swipe over the plane scrolls the page, but one that starts on a point drags it.
    $("points").addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  }

  get points() {
    return PRESETS[this.chosen] ?? this.own;
  }

  get isErasing() {
    return $("erase").getAttribute("aria-pressed") === "true";
  }

  // Returns null while a box holds no usable number.
  get request() {
    const [rate, w0, w1, b] = NUMBERS.map((id) => $(id).valueAsNumber);
    return $("settings").checkValidity() ? { points: this.points, rate, w: [w0, w1], b } : null;
  }

  restore() {
    try {
      const { chosen, own, numbers } = JSON.parse(localStorage.getItem(STORED));
      NUMBERS.forEach((id, index) => ($(id).value = numbers[index]));
      Object.assign(this, { chosen, own });
    } catch {
      // Nothing is stored yet, or the browser stores nothing.
    }
    $("data").value = this.chosen;
  }

  changed(isNewSet = false) {
    const { chosen, own } = this;
    $("data").value = chosen;
    $("undo-points").disabled = !this.earlier.length;
    $("limit").textContent = "";
    try {
      localStorage.setItem(STORED, JSON.stringify({ chosen, own, numbers: NUMBERS.map((id) => $(id).value) }));
    } catch {
      $("limit").textContent = "This browser will not keep your points after you leave the page.";
    }
    this.onChange(isNewSet);
  }

  edit(change, canBeUndone = true) {
    if (canBeUndone) this.earlier.push({ chosen: this.chosen, own: this.own });
    [this.own, this.chosen] = [structuredClone(this.points), OWN];
    change(this.own);
    this.changed();
  }

  add(where, label) {
    this.newLabel = label;
    if (this.points.length >= MOST_POINTS) {
      $("limit").textContent = `The plane is full: it holds ${MOST_POINTS} points.`;
      return;
    }
    this.edit((points) => points.push([...where.map(snapped), label]));
    $("points").lastChild.focus({ preventScroll: true });
  }

  move(number, where, canBeUndone) {
    this.edit((points) => points[number].splice(0, 2, ...where.map(snapped)), canBeUndone);
  }

  relabel(number) {
    this.edit((points) => (this.newLabel = points[number][2] *= -1));
  }

  remove(number) {
    this.edit((points) => points.splice(number, 1));
  }

  onClick(event) {
    if (event.target === $("plane") && !this.isErasing) this.add(fromPointer($("plane"), event), this.newLabel);
  }

  onPress(press) {
    if (press.button) return;
    const layer = $("points"), number = Number(press.target.closest(".point").dataset.number);
    let isDragged = false;
    layer.setPointerCapture(press.pointerId);
    layer.onpointermove = (event) => {
      if (!isDragged && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) <= 4) return;
      this.move(number, fromPointer($("plane"), event), !isDragged);
      isDragged = true;
    };
    layer.onpointerup = layer.onpointercancel = ({ type }) => {
      layer.onpointermove = layer.onpointerup = layer.onpointercancel = null;
      if (isDragged || type !== "pointerup") return;
      if (this.isErasing) this.remove(number);
      else this.relabel(number);
    };
  }

  onKey(event) {
    const number = Number(event.target.dataset.number), [x0, x1] = this.points[number], step = ARROWS[event.key];
    if (step) this.move(number, [x0 + step[0] / SNAP, x1 + step[1] / SNAP], true);
    else if (["Enter", " "].includes(event.key)) this.relabel(number);
    else if (["Delete", "Backspace"].includes(event.key)) {
      this.remove(number);
      ($("points").children[Math.min(number, this.points.length - 1)] ?? $("add-positive")).focus();
    } else return;
    event.preventDefault();
  }
}
