// The left half of the page: a file to edit, and the mistakes in all of them.
import type { JSX } from "preact";
import { Editor, type Place } from "./editor";
import { messageOf } from "./engine";
import type { Diagnostic } from "./protocol";
import type { Workspace } from "./workspace";

interface Props {
  workspace: Workspace;
  place: Place;
  /** Null while the engine loads. */
  diagnostics: Diagnostic[] | null;
  onChange: (workspace: Workspace) => void;
  onGo: (place: Place) => void;
  onFailure: (message: string) => void;
}

const NONE: Diagnostic[] = [];

function Problems({ diagnostics, onGo }: Pick<Props, "diagnostics" | "onGo">): JSX.Element {
  return (
    <div class="problems" role="status">
      {diagnostics === null && <p class="note">Loading the engine…</p>}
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

export function Sources({ workspace, place, diagnostics, onChange, onGo, onFailure }: Props): JSX.Element {
  const { mod, scenario, edits } = workspace.work;
  const document = workspace.read(place.document) === undefined ? scenario : place.document;
  const isShipped = document in workspace.shipped;
  const groups: [string, string[]][] = [
    [`Your mod: ${mod}`, workspace.ownDocuments()],
    ["Scenario", scenario in workspace.shipped ? [scenario] : []],
    ...workspace
      .layers()
      .toReversed()
      .map((layer): [string, string[]] => [`Ruleset: ${layer}`, workspace.documentsOf(layer)]),
  ];
  if (!groups.some(([, documents]) => documents.includes(document))) {
    groups.push(["Not in this scenario", [document]]);
  }

  const create = (): void => {
    const path = prompt(
      "The new file, such as war.rules, treaties.xml, personalities/pirate.xml or text/en.json",
    )?.trim();
    try {
      if (path) {
        onChange(workspace.create(path));
        onGo({ document: `${mod}/${path}`, line: 1 });
      }
    } catch (failure) {
      onFailure(messageOf(failure));
    }
  };
  const discard = (): void => {
    if (confirm(isShipped ? `Undo all your edits to ${document}?` : `Delete ${document}?`)) {
      onChange(workspace.discard(document));
    }
  };

  return (
    <section class="sources" aria-label="Rules">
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
        <button type="button" onClick={create}>
          New file
        </button>
        <button type="button" disabled={isShipped && !edits.has(document)} onClick={discard}>
          {isShipped ? "Revert" : "Delete"}
        </button>
      </div>
      <Editor
        place={document === place.document ? place : { document }}
        text={workspace.read(document) ?? ""}
        diagnostics={diagnostics ?? NONE}
        onEdit={(edited, text) => onChange(workspace.write(edited, text))}
      />
      <Problems diagnostics={diagnostics} onGo={onGo} />
    </section>
  );
}
