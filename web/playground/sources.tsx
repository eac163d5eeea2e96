// The left half of the page: a file to edit, and the mistakes in all of them.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Adviser } from "./advice";
import { Editor, type Place } from "./editor";
import { sentence } from "./engine";
import { ModChooser } from "./mod_buttons";
import { NewFile } from "./new_file";
import type { Diagnostic } from "./protocol";
import type { Check } from "./runs";
import type { Desk } from "./storage/desk";
import { TestRun } from "./test_run";
import type { Workspace } from "./workspace";

interface Props {
  desk: Desk;
  place: Place;
  check: Check;
  onGo: (place: Place) => void;
  onFailure: (message: string) => void;
}

const NONE: Diagnostic[] = [];

function Problems({ check, onGo }: Pick<Props, "check" | "onGo">): JSX.Element {
  const diagnostics = check.diagnostics?.filter(({ severity }) => severity !== "info");
  return (
    <div class="problems" role="status">
      {check.failure && <p class="failure">The rules were not checked: {sentence(check.failure)}</p>}
      {!diagnostics && !check.failure && <p class="note">Loading the engine…</p>}
      {diagnostics?.length === 0 && <p class="note sound">No mistakes.</p>}
      {diagnostics?.map((each) => (
        <button
          key={each}
          type="button"
          class={`problem ${each.severity}`}
          onClick={() => onGo({ document: each.file, line: each.line })}
        >
          <code>
            {each.file}:{each.line}
          </code>{" "}
          {each.message}
        </button>
      ))}
    </div>
  );
}

/** What the designer should know before editing it. */
function noteOn(workspace: Workspace, document: string): string | undefined {
  const [bar, edit] = [workspace.barOf(document), workspace.work.edits.get(document)];
  if (bar) {
    return `It cannot be edited here, and is kept as it is: ${bar}.`;
  }
  if (edit && edit.base !== workspace.shipped[document] && !document.startsWith("scenarios/")) {
    return "Entente has changed this file since you edited it. What you changed is played, over the new rules.";
  }
  return undefined;
}

export function Sources({ desk, place, check, onGo, onFailure }: Props): JSX.Element {
  const [isCreating, setCreating] = useState(false);
  const adviser = useMemo(() => new Adviser(() => desk.workspace, onGo), [desk, onGo]);
  const { workspace } = desk;
  const { mod, scenario, edits } = workspace.work;
  const document = workspace.read(place.document) === undefined ? scenario : place.document;
  const isShipped = workspace.ownPath(document) === undefined;
  const note = noteOn(workspace, document);
  const groups: [string, string[]][] = [
    [`Your mod: ${mod}`, workspace.ownDocuments()],
    ["Scenario", workspace.ownPath(scenario) === undefined ? [scenario] : []],
    ...workspace
      .layers()
      .toReversed()
      .map((layer): [string, string[]] => [`Ruleset: ${layer}`, workspace.documentsOf(layer)]),
  ];
  const listed = new Set(groups.flatMap(([, documents]) => documents));
  const others = [...new Set([...edits.keys(), document])].filter((each) => !listed.has(each));
  if (others.length > 0) {
    groups.push(["Not in this scenario", others]);
  }

  const create = (next: Workspace, created: string): void => {
    desk.change(next);
    onGo({ document: created, line: 1 });
  };
  const discard = (): void => {
    if (confirm(isShipped ? `Undo all your edits to ${document}?` : `Delete ${document}?`)) {
      desk.change(desk.workspace.discard(document));
    }
  };

  return (
    <section class="sources" aria-label="Rules">
      <ModChooser desk={desk} onFailure={onFailure} />
      <div class="toolbar">
        <select aria-label="File" value={document} onChange={(event) => onGo({ document: event.currentTarget.value })}>
          {groups.map(([label, documents]) => (
            <optgroup key={label} label={label}>
              {documents.map((each) => (
                <option key={each} value={each}>
                  {edits.has(each) ? `${each} (edited)` : each}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
        <button type="button" onClick={() => setCreating(true)}>
          New file
        </button>
        <button type="button" disabled={isShipped && !edits.has(document)} onClick={discard}>
          {isShipped ? "Revert" : "Delete"}
        </button>
      </div>
      {note && <p class="note remark">{note}</p>}
      <Editor
        key={desk.sitting}
        place={document === place.document ? place : { document }}
        text={workspace.read(document) ?? ""}
        isReadOnly={workspace.barOf(document) !== undefined}
        diagnostics={check.diagnostics ?? NONE}
        adviceFor={(each) => adviser.extensionFor(each)}
        onEdit={(edited, text) => desk.change(desk.workspace.write(edited, text))}
      />
      {isCreating && <NewFile workspace={workspace} onCreate={create} onClose={() => setCreating(false)} />}
      {document.endsWith(".test") && <TestRun workspace={workspace} />}
      <Problems check={check} onGo={onGo} />
    </section>
  );
}
