import { json } from "@codemirror/lang-json";
import { xml } from "@codemirror/lang-xml";
import { syntaxHighlighting } from "@codemirror/language";
import { lintGutter, type Diagnostic as Mark, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension, Prec, type Text } from "@codemirror/state";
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
  diagnostics: Diagnostic[];
  onEdit: (document: string, text: string) => void;
}

function languageOf(document: string): Extension {
  const extension = document.split(".").at(-1)?.toLowerCase();
  return extension === "xml" ? xml() : extension === "json" ? json() : extension === "rules" ? rulesLanguage : [];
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

export function Editor({ place, text, diagnostics, onEdit }: Props): JSX.Element {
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
    if (kept?.doc.toString() === text) {
      if (kept !== view.state) {
        view.setState(kept);
      }
      return;
    }
    const extensions = [
      Prec.highest(keymap.of([{ key: "Mod-Enter", run: () => true }])), // The page runs the game on it.
      basicSetup,
      languageOf(document),
      syntaxHighlighting(colours),
      lintGutter(),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": document }),
      EditorState.readOnly.of(document === "core/engine.rules"),
      EditorView.updateListener.of(({ state, docChanged }) => {
        states.set(document, state);
        if (docChanged) {
          edit.current(document, state.doc.toString());
        }
      }),
    ];
    view.setState(EditorState.create({ doc: text, extensions }));
    states.set(document, view.state);
  }, [place.document, text]);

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
