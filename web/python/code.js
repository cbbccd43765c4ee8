// CodeMirror, set up for Python, with a mark for the line at fault.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { minimalSetup } from "codemirror";

const CHALK = HighlightStyle.define([
  { tag: tags.keyword, color: "#f2c14e" },
  { tag: tags.comment, color: "#93a896" },
  { tag: tags.string, color: "#a8d98a" },
  { tag: [tags.number, tags.bool, tags.null], color: "#ff9d8a" },
  { tag: tags.definition(tags.name), color: "#8cc8f2" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "#8cc8f2" },
]);

const blame = StateEffect.define();

/** It goes at the next edit, which may have mended it. */
const faultyLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }) {
    const start = effects.find((effect) => effect.is(blame))?.value;
    if (start >= 0) return Decoration.set(Decoration.line({ class: "at-fault" }).range(start));
    return docChanged || start < 0 ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** The rest of a wrapped line hangs under its start, since at the margin it would read as the end of a block. */
const hangingIndent = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const hang = (number) => {
    const { text, from } = doc.line(number);
    const depth = Math.min(text.match(/^ */)[0].length, 20) + 2;
    return Decoration.line({ attributes: { style: `padding-left: calc(${depth}ch + 6px); text-indent: -${depth}ch` } }).range(from);
  };
  return Decoration.set(Array.from({ length: doc.lines }, (_, index) => hang(index + 1)));
});

export const newView = (parent) => new EditorView({ parent });

/** A new state has nothing to undo. `shortcuts` are functions by their keys. */
export function newState(doc, label, edited, shortcuts) {
  const bindings = Object.entries(shortcuts).map(([key, act]) => ({ key, run: () => (act(), true) }));
  const extensions = [
    keymap.of([...bindings, ...closeBracketsKeymap, indentWithTab]),
    [minimalSetup, lineNumbers(), highlightActiveLine(), EditorView.lineWrapping, hangingIndent, EditorView.darkTheme.of(true)],
    [python(), indentUnit.of("    "), indentOnInput(), bracketMatching(), closeBrackets(), syntaxHighlighting(CHALK), faultyLine],
    EditorView.contentAttributes.of({ "aria-label": label }),
    EditorView.updateListener.of(({ docChanged, state }) => docChanged && edited(state.doc.toString())),
    // A file is for the game to open, and not to be pasted in.
    EditorView.domEventHandlers({ drop: ({ dataTransfer }) => dataTransfer.files.length > 0 }),
  ];
  return EditorState.create({ doc, extensions });
}

/** Marks a line, counted from 1, and scrolls to it. With 0, none is marked. */
export function pointAt(view, line) {
  const { doc } = view.state;
  const start = line > 0 && line <= doc.lines ? doc.line(line).from : -1;
  view.dispatch({ effects: [blame.of(start), ...(start < 0 ? [] : [EditorView.scrollIntoView(start, { y: "center" })])] });
}
