// The student's file: edited, saved as they type, downloaded, opened and reset. Nothing here loses work.

import { $, element } from "../page/dom.js";
import { Editor } from "./editor.js";
import { Store } from "./store.js";

const LARGEST_FILE = 200_000;
const say = (text) => ($("notice").textContent = text);

// Returns the editor.
export function startFile(exercise, onChange) {
  const store = new Store(exercise), name = `${exercise.name}.py`;
  let isSaved = true;

  const editor = new Editor($("editor"), store.known?.text ?? exercise.skeleton, () => {
    isSaved = editor.text === store.known?.text || store.save(editor.text);
    $("warning").hidden = isSaved;
    say("");
    listCopies();
    onChange();
  });

  function listCopies() {
    const label = ({ reason, time }) => `${new Date(time).toLocaleString()}, ${reason}`;
    const options = store.copies.map((copy) => new Option(label(copy), copy.text));
    $("copies").replaceChildren(new Option("Earlier copies"), ...options);
    $("copies").hidden = !options.length;
  }

  function replace(text, reason, notice) {
    const old = editor.text;
    if (old !== exercise.skeleton) store.keepCopy(old, reason);
    editor.text = text;
    const undo = element("button", "Undo");
    undo.onclick = () => replace(old, "before Undo", "Your text is back.");
    $("notice").replaceChildren(`${notice} `, undo);
  }

  function followOtherTabs() {
    const text = store.news();
    if (text === undefined || text === editor.text) return;
    if (!isSaved) store.keepCopy(editor.text, "before another tab's change");
    editor.text = text;
    say("This now shows what you wrote in another tab.");
  }

  async function open(file) {
    if (file.size > LARGEST_FILE) return say(`${file.name} is too large: the limit is 200,000 bytes.`);
    const bytes = await file.arrayBuffer();
    try {
      replace(new TextDecoder("utf-8", { fatal: true }).decode(bytes), "before opening a file", `Opened ${file.name}.`);
    } catch {
      say(`${file.name} is not saved as UTF-8 text. Save it again with the encoding UTF-8.`);
    }
  }

  $("download").onclick = () => {
    const href = URL.createObjectURL(new Blob([editor.text], { type: "text/x-python" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    say(`Hand in the downloaded file, ${name}.`);
  };
  $("open").onclick = () => $("file-chooser").click();
  $("file-chooser").onchange = async ({ target }) => {
    if (target.files.length) await open(target.files[0]);
    target.value = "";
  };
  $("reset").onclick = () => replace(exercise.skeleton, "before a reset", "You have the empty skeleton again.");
  $("copies").onchange = ({ target }) => {
    if (target.selectedIndex) replace(target.value, "before going back", "This is the earlier copy.");
  };
  for (const character of exercise.characters) {
    const button = $("characters").appendChild(element("button", character));
    button.setAttribute("aria-label", `Insert ${character}`);
    button.onclick = () => editor.insert(character);
  }
  for (const event of ["storage", "pageshow", "focus"]) addEventListener(event, followOtherTabs);
  addEventListener("beforeunload", (event) => isSaved || event.preventDefault());

  $("warning").hidden = store.write("lesson62 can store", true);
  if (store.known && store.known.version !== exercise.version) {
    say("Your instructor has changed this exercise. Your work is kept, and the checker says if it must change.");
  }
  listCopies();
  return editor;
}
