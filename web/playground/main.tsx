// The playground: edit rules, run the real engine on them, and see what changed.
import { type JSX, render } from "preact";
import { useEffect, useLayoutEffect, useReducer, useState } from "preact/hooks";
import { OpenSource } from "../views/reasons";
import type { Place } from "./editor";
import { messageOf, sentence } from "./engine";
import { ModButtons } from "./mod_buttons";
import { locate, relocated } from "./places";
import type { Commands } from "./protocol";
import { Results } from "./results";
import { useCheck, useRuns, wasSlow } from "./runs";
import { Sources } from "./sources";
import { Desk } from "./storage/desk";
import { useQuestionOnLeaving } from "./storage/tab";
import { isRuleFile, type Shipped, type Workspace } from "./workspace";
import "./playground.css";

function firstPlace(workspace: Workspace): Place {
  const own = workspace.ownDocuments().filter((each) => isRuleFile(workspace.ownPath(each) ?? ""));
  return { document: own.find((path) => path.endsWith(".rules")) ?? own[0] ?? workspace.work.scenario };
}

/** A field that lives in the page's address, so that a reload or a link keeps it. */
function useAddress(name: string, usual: string): [string, (value: string) => void] {
  const [value, setValue] = useState(new URLSearchParams(location.search).get(name) ?? usual);
  const change = (next: string): void => {
    const address = new URL(location.href);
    address.searchParams.set(name, next);
    history.replaceState(null, "", address);
    setValue(next);
  };
  return [value, change];
}

function Playground({ desk }: { desk: Desk }): JSX.Element {
  const [, redraw] = useReducer((count: number, _: null) => count + 1, 0);
  desk.onChange = () => redraw(null);
  useQuestionOnLeaving(() => !desk.pack());
  const { workspace } = desk;
  const [place, setPlace] = useState(firstPlace(workspace));
  useLayoutEffect(() => setPlace(firstPlace(workspace)), [desk.sitting, workspace.work.mod]);
  const [seed, setSeed] = useAddress("seed", "1");
  const [turns, setTurns] = useAddress("turns", "");
  const [chosenLanguage, setLanguage] = useAddress("language", "en");
  const [failure, setFailure] = useState("");
  useLayoutEffect(() => setFailure(""), [workspace]);
  const check = useCheck(workspace);
  const { outline } = check;
  const runs = useRuns();
  const language = outline?.languages.includes(chosenLanguage) === false ? "en" : chosenLanguage;

  const gameFor = (seat: string): Commands["new_game"][0] => ({
    ...workspace.setup(),
    seed: seed.trim(),
    seat,
    language,
  });
  const run = (): void => {
    setFailure("");
    if (!/^\d{0,9}$/.test(turns.trim())) {
      setFailure(`'${turns}' is not a whole number of turns, below a billion`);
      return;
    }
    runs
      .run({ ...gameFor(""), ticks: turns.trim() ? Number(turns) : undefined })
      .catch((cause) => setFailure(`The game was not played: ${relocated(workspace, messageOf(cause))}`));
  };
  useEffect(() => (wasSlow() ? undefined : run()), []);
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
        run();
      }
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  const openSource = (file: string, line: number): void => {
    const found = locate(workspace, file, line);
    setPlace({ document: found.file, line: found.line });
  };
  const trouble =
    desk.trouble && `This browser cannot keep your work, so download the mod before you leave (${desk.trouble})`;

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
            onChange={(event) => desk.change(desk.workspace.choosing(event.currentTarget.value))}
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
          {runs.playing === null ? (
            <button type="button" class="primary run" title="Ctrl+Enter" disabled={!outline} onClick={run}>
              Run
            </button>
          ) : (
            <button type="button" class="run" onClick={runs.stop}>
              {runs.playing.isStopping ? "Stop now" : "Stop"}
            </button>
          )}
        </div>
        <ModButtons desk={desk} onFailure={setFailure} />
        {[trouble, desk.news, failure].filter(Boolean).map((message) => (
          <p key={message} class="failure" role="alert">
            {sentence(message)}
          </p>
        ))}
      </header>
      <Sources desk={desk} place={place} check={check} onGo={setPlace} onFailure={setFailure} />
      <OpenSource.Provider value={openSource}>
        <Results runs={runs} outline={outline} gameFor={gameFor} />
      </OpenSource.Provider>
    </>
  );
}

async function page(): Promise<JSX.Element> {
  try {
    const shipped: Shipped = await (await fetch("shipped.json")).json();
    return <Playground desk={await Desk.open(shipped)} />;
  } catch (failure) {
    return (
      <p class="empty" role="alert">
        The shipped rules could not be loaded ({messageOf(failure)}). Your work is untouched; reload to try again.
      </p>
    );
  }
}

const content = await page();
document.body.replaceChildren();
render(content, document.body);
