// The engine names places in the files that it was given. The designer needs them in the documents that are edited.
import type { Idle } from "./edits/overlay";
import { followLine, isNamed, type Position, positionOf, type Spot, spotIn } from "./edits/parts";
import type { Diagnostic } from "./protocol";
import type { Workspace } from "./workspace";

type Found = Position & { file: string };

function inDocument(workspace: Workspace, file: string, text: string | undefined, { line, column }: Position): Found {
  const shown = workspace.read(file);
  return { file, column, line: text && shown && text !== shown ? followLine(text, shown, line) : line };
}

function atSpot(workspace: Workspace, spot: Spot): Found {
  return inDocument(workspace, spot.source.document, spot.source.text, positionOf(spot));
}

export function locate(workspace: Workspace, file: string, line: number, column = 0): Found {
  const pieces = workspace.overlay.extracts.get(workspace.ownPath(file) ?? "")?.pieces;
  // With no column, the line's last piece is the one that is sure to be on it.
  const spot = pieces && spotIn(pieces, { line, column: column || Infinity });
  return spot
    ? { ...atSpot(workspace, spot), ...(column === 0 && { column }) }
    : inDocument(workspace, file, workspace.shipped[file], { line, column });
}

/** With each `file:line` in it located. */
export function relocated(workspace: Workspace, message: string): string {
  const extracts = [...workspace.overlay.extracts.keys()].map((path) => `${workspace.work.mod}/${path}`);
  const files = [...extracts, ...workspace.work.edits.keys()].map((file) => file.replace(/[^\w/]/g, "\\$&"));
  const mention = new RegExp(String.raw`(?<![\w/])(${files.join("|") || "(?!)"}):(\d+)`, "g");
  return message.replace(mention, (_, file: string, line: string) => {
    const found = locate(workspace, file, Number(line));
    return `${found.file}:${found.line}`;
  });
}

function remarkOn(workspace: Workspace, { part, name, replacedBy, isEdited, isOff }: Idle): Diagnostic {
  const place = atSpot(workspace, { source: part.source, offset: part.start });
  const what = isNamed(name) ? `the ${name}` : `'${part.code.split("\n")[0]}'`;
  if (isOff) {
    const message = "this file belongs to a feature that is off, so edits to it are not played";
    return { ...place, column: 0, severity: "warning", message };
  }
  if (!replacedBy) {
    return { ...place, column: 0, severity: "warning", message: `a mod cannot delete ${what}, so it still counts` };
  }
  const { file, line } = atSpot(workspace, { source: replacedBy.source, offset: replacedBy.start });
  const message = `${file}:${line} ${replacedBy.action === "remove" ? "removes" : "replaces"} ${what}`;
  return isEdited
    ? { ...place, column: 0, severity: "warning", message: `${message}, so this edit is not played; make it there` }
    : { ...place, column: 0, severity: "info", message };
}

/** The engine's findings, located, and what lies idle under a higher layer. */
export function findingsIn(workspace: Workspace, diagnostics: Diagnostic[]): Diagnostic[] {
  const located = diagnostics.map((each) => ({
    ...each,
    ...locate(workspace, each.file, each.line, each.column),
    message: relocated(workspace, each.message),
  }));
  // A file that is half typed seems to have lost all that follows the mistake.
  const isBroken = diagnostics.some(({ severity }) => severity === "error");
  const idle = workspace.overlay.idle.filter(({ replacedBy }) => replacedBy || !isBroken);
  return [...located, ...idle.map((each) => remarkOn(workspace, each))];
}
