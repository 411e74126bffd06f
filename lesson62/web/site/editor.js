// The code editor, with a mark on the line that the checker names.

import { indentWithTab, isolateHistory } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup } from "codemirror";

const markLine = StateEffect.define();

const faultyLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const effect = effects.find((one) => one.is(markLine));
    if (!effect) return marks.map(changes);
    if (!effect.value || effect.value > newDoc.lines) return Decoration.none;
    return Decoration.set(Decoration.line({ class: "faulty" }).range(newDoc.line(effect.value).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  constructor(parent, text, onChange) {
    const extensions = [
      basicSetup, python(), indentUnit.of("    "), keymap.of(indentWithTab), faultyLine,
      syntaxHighlighting(classHighlighter), EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Your Python code", "aria-describedby": "editor-help" }),
      EditorView.updateListener.of((update) => update.docChanged && onChange()),
    ];
    this.view = new EditorView({ parent, doc: text, extensions });
  }

  get text() {
    return this.view.state.doc.toString();
  }

  set text(insert) {
    const changes = { from: 0, to: this.view.state.doc.length, insert };
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  insert(text) {
    this.view.dispatch(this.view.state.replaceSelection(text));
    this.view.focus();
  }

  goTo(line) {
    const { doc } = this.view.state, anchor = doc.line(Math.min(line, doc.lines)).to;
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.view.focus();
  }

  // It scrolls to the line only while the student is not typing in the editor.
  mark(line) {
    const { doc } = this.view.state, effects = [markLine.of(line)];
    if (line && line <= doc.lines && !this.view.hasFocus) {
      effects.push(EditorView.scrollIntoView(doc.line(line).from, { y: "center" }));
    }
    this.view.dispatch({ effects });
  }
}
