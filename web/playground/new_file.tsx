import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf, sentence } from "./engine";
import { TEMPLATES, type Template } from "./templates";
import { isScenario, type Workspace } from "./workspace";

interface Props {
  workspace: Workspace;
  onCreate: (workspace: Workspace, document: string) => void;
  onClose: () => void;
}

export function NewFile({ workspace, onCreate, onClose }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [template, setTemplate] = useState(TEMPLATES[0]);
  const [name, setName] = useState("");
  const [refusal, setRefusal] = useState("");
  useLayoutEffect(() => dialog.current?.showModal(), []);

  const create = (event: Event): void => {
    event.preventDefault();
    // The manual writes a path from outside the mod's folder.
    const typed = name.trim() || template.example;
    const path = workspace.ownPath(typed) ?? typed;
    const document = `${workspace.work.mod}/${path}`;
    try {
      if (!template.pattern.test(path)) {
        throw new Error(`the name of such a file ${template.rule}, like ${template.example}`);
      }
      const next = workspace.create(path, template.text(path.replace(/^.*\/|\.\w+$/g, "")));
      const isPlayable = isScenario(path, next.work.files.get(path) ?? new Uint8Array());
      dialog.current?.close();
      onCreate(isPlayable ? next.choosing(document) : next, document);
    } catch (failure) {
      setRefusal(messageOf(failure));
    }
  };
  const choice = (each: Template): JSX.Element => (
    <label key={each.kind}>
      <input type="radio" name="kind" checked={each === template} onChange={() => setTemplate(each)} /> {each.kind}
    </label>
  );

  return (
    <dialog ref={dialog} aria-label="A new file" onClose={onClose}>
      <form onSubmit={create}>
        <h3>A new file in {workspace.work.mod}</h3>
        <div class="kinds">{TEMPLATES.map(choice)}</div>
        <label>
          Name{" "}
          <input value={name} placeholder={template.example} onInput={(event) => setName(event.currentTarget.value)} />
        </label>
        {refusal && (
          <p class="failure" role="alert">
            {sentence(refusal)}
          </p>
        )}
        <div class="toolbar">
          <button type="submit" class="primary">
            Create
          </button>
          <button type="button" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
        </div>
      </form>
    </dialog>
  );
}
