// The mods that the browser keeps, and the ways in and out.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { downloadMod, readMod } from "./archive";
import { messageOf } from "./engine";
import { folderOf, workspaceOf } from "./folder";
import type { Desk } from "./storage/desk";
import type { Label } from "./storage/shelf";
import { Workspace } from "./workspace";

interface Props {
  desk: Desk;
  onFailure: (message: string) => void;
}

/** No id is like it. */
const NEW_MOD = "new";

export function ModChooser({ desk, onFailure }: Props): JSX.Element {
  const { mod } = desk.workspace.work;
  const textOf = ({ id, mod: stored, time }: Label): string => {
    const name = id === desk.id ? mod : stored;
    const hasTwin = desk.labels.some((other) => other.id !== id && other.mod === name);
    return hasTwin
      ? `${name} (${new Date(time).toLocaleString([], { dateStyle: "short", timeStyle: "medium" })})`
      : name;
  };
  const rename = (): void => {
    const name = prompt("The mod's name, which is also its folder's", mod)?.trim();
    try {
      if (name) {
        desk.change(desk.workspace.rename(name));
        onFailure("");
      }
    } catch (failure) {
      onFailure(messageOf(failure));
    }
  };
  const remove = (): void => {
    if (confirm(`Delete ${mod} from this browser, with all its files and your edits to shipped ones?`)) {
      desk.deleteMod();
    }
  };
  const choose = (id: string): Promise<void> =>
    id === NEW_MOD ? desk.bring(new Workspace(desk.workspace.shipped)) : desk.turnTo(id);
  const isListed = desk.labels.some(({ id }) => id === desk.id);
  return (
    <div class="toolbar">
      <select aria-label="Mod" value={isListed ? desk.id : ""} onChange={(event) => choose(event.currentTarget.value)}>
        {!isListed && <option value="">{mod}</option>}
        {desk.labels.map((label) => (
          <option key={label.id} value={label.id}>
            {textOf(label)}
          </option>
        ))}
        <option value={NEW_MOD}>Start a new mod</option>
      </select>
      <button type="button" onClick={rename}>
        Rename mod
      </button>
      <button type="button" onClick={remove}>
        Delete mod
      </button>
    </div>
  );
}

export function ModButtons({ desk, onFailure }: Props): JSX.Element {
  const open = async (chosen: File[]): Promise<void> => {
    try {
      const folder = await readMod(chosen);
      const { shipped, work } = desk.workspace;
      await desk.bring(workspaceOf(shipped, folder, work.scenario));
      onFailure("");
    } catch (failure) {
      onFailure(`That mod cannot be opened: ${messageOf(failure)}`);
    }
  };
  const openChosen = (input: HTMLInputElement): void => {
    const chosen = [...(input.files ?? [])];
    input.value = "";
    if (chosen.length > 0) {
      open(chosen);
    }
  };
  // Left alone, a dropped file would replace the page, or be pasted into the editor as if it were UTF-8.
  useLayoutEffect(() => {
    const onDrag = (event: DragEvent): void => {
      if (event.dataTransfer?.types.includes("Files")) {
        event.preventDefault();
        event.stopPropagation();
        if (event.type === "drop") {
          open([...event.dataTransfer.files]);
        }
      }
    };
    const listening = new AbortController();
    for (const type of ["dragover", "drop"] as const) {
      addEventListener(type, onDrag, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  return (
    <div class="toolbar">
      <label class="file">
        Open zip or files
        <input type="file" multiple onChange={(event) => openChosen(event.currentTarget)} />
      </label>
      <label class="file">
        Open folder
        <input
          type="file"
          ref={(input) => input?.setAttribute("webkitdirectory", "")}
          onChange={(event) => openChosen(event.currentTarget)}
        />
      </label>
      <button type="button" onClick={() => downloadMod(folderOf(desk.workspace))}>
        Download mod
      </button>
    </div>
  );
}
