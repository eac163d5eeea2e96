// Completion, hover and links in the editor, from the engine that `entente lsp` has.
import type { CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap } from "@codemirror/view";
import type { Place } from "./editor";
import { Engine } from "./engine";
import type { Advice, Layer, Question } from "./protocol";
import { isRuleFile, type Workspace } from "./workspace";

/** By the protocol's `CompletionItemKind`. */
const ICONS: Record<number, string> = { 3: "function", 5: "property", 14: "keyword", 20: "enum", 21: "constant" };

/** With each edit to a shipped file in its place, so that the engine's places are the editor's. */
function layersOf(workspace: Workspace): Layer[] {
  const layer = (name: string, documents: string[]): Layer => [
    name,
    documents.map((each) => [each.slice(name.length + 1), workspace.read(each) ?? ""]),
  ];
  const shipped = workspace.layers().flatMap((name) => {
    const documents = workspace.documentsOf(name);
    return name === "core"
      ? []
      : [layer(name, documents.some((each) => workspace.work.edits.has(each)) ? documents : [])];
  });
  const own = workspace.ownDocuments().filter((each) => isRuleFile(workspace.ownPath(each) ?? ""));
  return own.length > 0 ? [...shipped, layer(workspace.work.mod, own)] : shipped;
}

function element(tag: string, text: string): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/** The engine's Markdown has only blocks of code, quotations and paragraphs. */
function blocksOf(markdown: string): HTMLElement[] {
  return markdown.split(/```entente\n([\s\S]*?)\n```/).flatMap((part, index) =>
    index % 2 === 1
      ? element("pre", part)
      : part
          .split("\n\n")
          .filter((paragraph) => paragraph.trim())
          .map((paragraph) => element(paragraph.startsWith("> ") ? "q" : "p", paragraph.replace(/^> |\\(.)/g, "$1"))),
  );
}

export class Adviser {
  private readonly engine = new Engine();

  constructor(
    private readonly workspace: () => Workspace,
    private readonly onGo: (place: Place) => void,
  ) {}

  /** Gives nothing if the engine fails, which the list of mistakes tells of. */
  private async ask(question: Question["question"], document: string, state: EditorState, at: number): Promise<Advice> {
    const line = state.doc.lineAt(at);
    const place = { document, text: state.doc.toString(), line: line.number - 1, character: at - line.from };
    return this.engine.ask("advise", { question, layers: layersOf(this.workspace()), ...place }).catch(() => ({}));
  }

  private async complete(document: string, context: CompletionContext): Promise<CompletionResult | null> {
    const word = document.endsWith(".json") ? /^[\w.]*$/ : /^\w*$/;
    if (!context.explicit && !context.matchBefore(/(\b[A-Za-z_]\w*|[A-Za-z_)]\.)$/)) {
      return null;
    }
    const { items = [] } = await this.ask("completion", document, context.state, context.pos);
    const start = items[0]?.textEdit.range.start.character ?? 0;
    return {
      from: context.state.doc.lineAt(context.pos).from + start,
      validFor: word,
      options: items.map(({ label, kind, detail, documentation, textEdit }) => ({
        label,
        type: ICONS[kind] ?? "variable",
        info: [detail, documentation].filter(Boolean).join("\n") || undefined,
        apply: textEdit.newText,
      })),
    };
  }

  private go({ definition }: Advice): void {
    if (definition) {
      this.onGo({ document: definition.uri, line: definition.range.start.line + 1 });
    }
  }

  extensionFor(document: string): Extension {
    if (!document.endsWith(".test") && !isRuleFile(document.replace(/^[^/]*\//, ""))) {
      return [];
    }
    const follow = (view: EditorView, at: number | null): boolean => {
      void (at !== null && this.ask("name", document, view.state, at).then((advice) => this.go(advice)));
      return true;
    };
    const completion = [{ autocomplete: (context: CompletionContext) => this.complete(document, context) }];
    return [
      EditorState.languageData.of(() => completion),
      keymap.of([{ key: "F12", run: (view) => follow(view, view.state.selection.main.head) }]),
      EditorView.domEventHandlers({
        mousedown: (event, view) => (event.ctrlKey || event.metaKey) && follow(view, view.posAtCoords(event)),
      }),
      hoverTooltip(async (view, at) => {
        const { from } = view.state.doc.lineAt(at);
        const advice = await this.ask("name", document, view.state, at);
        if (!advice.hover) {
          return null;
        }
        const dom = Object.assign(element("div", ""), { className: "advice" });
        const link = Object.assign(element("button", "Go to definition"), {
          className: "link",
          title: "F12, or Ctrl+click",
        });
        link.onclick = (): void => this.go(advice);
        dom.append(...blocksOf(advice.hover.contents.value), link);
        const { start, end } = advice.hover.range;
        return { pos: from + start.character, end: from + end.character, create: () => ({ dom }) };
      }),
    ];
  }
}
