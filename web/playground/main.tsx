// The playground: edit rules, run the real engine on them, and see what changed.
import { type JSX, render } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { OpenSource } from "../views/reasons";
import type { Place } from "./editor";
import { Engine, messageOf } from "./engine";
import { ModButtons } from "./mod_buttons";
import type { Commands } from "./protocol";
import { Results } from "./results";
import { useCheck, useRuns } from "./runs";
import { Sources } from "./sources";
import { type Shipped, Workspace } from "./workspace";
import "./playground.css";

const STORAGE_KEY = "entente-playground";

function firstPlace(workspace: Workspace): Place {
  const own = workspace.ownDocuments();
  return { document: own.find((path) => path.endsWith(".rules")) ?? own[0] ?? workspace.work.scenario };
}

function Playground({ engine, initial }: { engine: Engine; initial: Workspace }): JSX.Element {
  const query = new URLSearchParams(location.search);
  const [workspace, setWorkspace] = useState(initial);
  const [place, setPlace] = useState(firstPlace(initial));
  const [seed, setSeed] = useState(query.get("seed") ?? "1");
  const [turns, setTurns] = useState(query.get("turns") ?? "");
  const [chosenLanguage, setLanguage] = useState("en");
  const [failure, setFailure] = useState("");
  const { diagnostics, outline } = useCheck(engine, workspace, setFailure);
  const runs = useRuns(engine);
  const language = outline?.languages.includes(chosenLanguage) ? chosenLanguage : "en";

  const gameFor = (seat: string): Commands["new_game"][0] => ({
    ...workspace.setup(),
    seed: seed.trim(),
    seat,
    language,
  });
  const run = (): void => {
    setFailure("");
    if (!/^\d*$/.test(turns.trim())) {
      setFailure(`'${turns}' is not a whole number of turns`);
      return;
    }
    runs.run(gameFor(""), turns.trim() ? Number(turns) : Infinity).catch((cause) => setFailure(messageOf(cause)));
  };
  useEffect(run, []);
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
        run();
      }
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  const change = (next: Workspace): void => {
    setWorkspace(next);
    try {
      localStorage.setItem(STORAGE_KEY, next.save());
    } catch {
      setFailure("This browser cannot keep your work, so download the mod before you leave");
    }
  };
  const open = (next: Workspace): void => {
    setFailure("");
    change(next);
    setPlace(firstPlace(next));
  };

  return (
    <>
      <header class="top">
        <h1>
          Entente <span>playground</span>
        </h1>
        <div class="toolbar">
          <select
            aria-label="Scenario"
            value={workspace.work.scenario}
            onChange={(event) => change(workspace.with({ scenario: event.currentTarget.value }))}
          >
            {workspace.scenarios().map((path) => (
              <option key={path} value={path}>
                {path.replace(/^scenarios\/|\.json$/g, "")}
              </option>
            ))}
          </select>
          <label>
            Seed <input inputMode="numeric" value={seed} onInput={(event) => setSeed(event.currentTarget.value)} />
          </label>
          <label>
            Turns{" "}
            <input
              inputMode="numeric"
              value={turns}
              placeholder={String(outline?.ticks ?? "")}
              onInput={(event) => setTurns(event.currentTarget.value)}
            />
          </label>
          <select aria-label="Language" value={language} onChange={(event) => setLanguage(event.currentTarget.value)}>
            {(outline?.languages ?? [language]).map((code) => (
              <option key={code}>{code}</option>
            ))}
          </select>
          {runs.progress === null ? (
            <button type="button" class="primary run" title="Ctrl+Enter" disabled={!outline} onClick={run}>
              Run
            </button>
          ) : (
            <button type="button" class="run" onClick={runs.stop}>
              Stop
            </button>
          )}
        </div>
        <ModButtons workspace={workspace} onOpen={open} onFailure={setFailure} />
        {failure && (
          <p class="failure" role="alert">
            {failure}.
          </p>
        )}
      </header>
      <Sources
        workspace={workspace}
        place={place}
        diagnostics={diagnostics}
        onChange={change}
        onGo={setPlace}
        onFailure={setFailure}
      />
      <OpenSource.Provider value={(file, line) => setPlace({ document: workspace.documentFor(file), line })}>
        <Results runs={runs} outline={outline} gameFor={gameFor} />
      </OpenSource.Provider>
    </>
  );
}

function lastWorkspace(shipped: Shipped): Workspace {
  try {
    return Workspace.restore(shipped, localStorage.getItem(STORAGE_KEY) ?? "");
  } catch {
    return new Workspace(shipped);
  }
}

const engine = new Engine();
const shipped: Shipped = await (await fetch("shipped.json")).json();
document.body.replaceChildren();
render(<Playground engine={engine} initial={lastWorkspace(shipped)} />, document.body);
