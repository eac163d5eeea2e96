import type { JSX } from "preact";
import { downloadMod, readMod } from "./archive";
import { messageOf } from "./engine";
import type { Workspace } from "./workspace";

interface Props {
  workspace: Workspace;
  onOpen: (workspace: Workspace) => void;
  onFailure: (message: string) => void;
}

export function ModButtons({ workspace, onOpen, onFailure }: Props): JSX.Element {
  const open = async (input: HTMLInputElement): Promise<void> => {
    const chosen = [...(input.files ?? [])];
    input.value = "";
    try {
      const { name, files } = await readMod(chosen);
      if (!workspace.hasWork || confirm(`Replace ${workspace.work.mod} and your edits with ${name}?`)) {
        onOpen(workspace.opening(name, files));
      }
    } catch (failure) {
      onFailure(`That mod cannot be opened: ${messageOf(failure)}`);
    }
  };
  return (
    <div class="toolbar">
      <label class="file">
        Open zip or files
        <input type="file" multiple accept=".zip,.rules,.xml,.json" onChange={(event) => open(event.currentTarget)} />
      </label>
      <label class="file">
        Open folder
        <input
          type="file"
          ref={(input) => input?.setAttribute("webkitdirectory", "")}
          onChange={(event) => open(event.currentTarget)}
        />
      </label>
      <button type="button" onClick={() => downloadMod({ name: workspace.work.mod, files: workspace.folder() })}>
        Download mod
      </button>
    </div>
  );
}
