import { json } from "@codemirror/lang-json";
import { xml } from "@codemirror/lang-xml";
import { syntaxHighlighting } from "@codemirror/language";
import { lintGutter, type Diagnostic as Mark, setDiagnostics } from "@codemirror/lint";
import { type ChangeSpec, EditorState, type Extension, Prec, type Text, Transaction } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { basicSetup } from "codemirror";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Diagnostic } from "./protocol";
import { colours, rulesLanguage } from "./rules_language";

/** A new object moves the cursor, even to the same line. */
export interface Place {
  document: string;
  line?: number;
}

interface Props {
  place: Place;
  text: string;
  isReadOnly: boolean;
  diagnostics: Diagnostic[];
  /** Asked once for each document. */
  adviceFor: (document: string) => Extension;
  onEdit: (document: string, text: string) => void;
}

function languageOf(document: string): Extension {
  const extension = document.split(".").at(-1)?.toLowerCase();
  return extension === "xml"
    ? xml()
    : extension === "json"
      ? json()
      : extension === "rules" || extension === "test"
        ? rulesLanguage
        : [];
}

function lineOf(text: Text, number: number): ReturnType<Text["line"]> {
  return text.line(Math.min(Math.max(number, 1), text.lines));
}

/** Underlines the word at the mistake, or the line if the column is unknown. */
function markOf(text: Text, { line, column, severity, message }: Diagnostic): Mark {
  const found = lineOf(text, line);
  const start = Math.max(Math.min(column - 1, found.length - 1), 0);
  const length = column > 0 ? (found.text.slice(start).match(/^(\w+|.)/)?.[0].length ?? 0) : found.length;
  return { from: found.from + start, to: found.from + start + length, severity, message };
}

/** Leaves the start and the end that they share alone, and with them the cursor. */
function changeBetween(old: string, text: string): ChangeSpec {
  let [from, tail] = [0, 0];
  const shorter = Math.min(old.length, text.length);
  while (from < shorter && old[from] === text[from]) {
    ++from;
  }
  while (from + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) {
    ++tail;
  }
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}

export function Editor({ place, text, isReadOnly, diagnostics, adviceFor, onEdit }: Props): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const view = useMemo(() => new EditorView(), []);
  /** Each document keeps its own history of edits. */
  const states = useMemo(() => new Map<string, EditorState>(), []);
  const edit = useRef(onEdit);
  edit.current = onEdit;

  useLayoutEffect(() => {
    parent.current?.append(view.dom);
    return () => view.destroy();
  }, []);

  useLayoutEffect(() => {
    const { document } = place;
    const kept = states.get(document);
    if (kept?.readOnly === isReadOnly) {
      if (kept !== view.state) {
        view.setState(kept);
      }
      const shown = view.state.doc.toString();
      if (shown !== text) {
        const annotations = [Transaction.remote.of(true), Transaction.addToHistory.of(false)];
        view.dispatch({ changes: changeBetween(shown, text), annotations });
      }
      return;
    }
    const extensions = [
      Prec.highest(keymap.of([{ key: "Mod-Enter", run: () => true }])), // The page runs the game on it.
      basicSetup,
      languageOf(document),
      adviceFor(document),
      syntaxHighlighting(colours),
      lintGutter(),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": document }),
      EditorState.readOnly.of(isReadOnly),
      EditorView.updateListener.of(({ state, docChanged, transactions }) => {
        states.set(document, state);
        if (docChanged && !transactions.some((each) => each.annotation(Transaction.remote))) {
          edit.current(document, state.doc.toString());
        }
      }),
    ];
    view.setState(EditorState.create({ doc: text, extensions }));
    states.set(document, view.state);
  }, [place.document, text, isReadOnly]);

  useLayoutEffect(() => {
    if (place.line) {
      const { from } = lineOf(view.state.doc, place.line);
      view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
      view.focus();
    }
  }, [place]);

  useLayoutEffect(() => {
    const marks = diagnostics.filter(({ file }) => file === place.document).map((each) => markOf(view.state.doc, each));
    view.dispatch(setDiagnostics(view.state, marks));
  }, [diagnostics, place.document]);

  return <div class="editor" ref={parent} />;
}
