// Runs the mod's tests, as `entente test` does.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Engine, messageOf, sentence } from "./engine";
import { relocated } from "./places";
import type { Workspace } from "./workspace";

export function TestRun({ workspace }: { workspace: Workspace }): JSX.Element {
  // A copy of its own, so that a test that never ends can be stopped.
  const engine = useMemo(() => new Engine(), []);
  useEffect(() => () => engine.close(), []);
  const [outcome, setOutcome] = useState<{ passed: boolean; text: string; of: Workspace } | "running">();
  const run = async (): Promise<void> => {
    setOutcome("running");
    const { passed, text } = await engine
      .ask("test", workspace.setup())
      .catch((failure) => ({ passed: false, text: `The tests were not run: ${sentence(messageOf(failure))}` }));
    setOutcome({ passed, text: relocated(workspace, text), of: workspace });
  };
  return (
    <div class="test-run">
      <button type="button" onClick={outcome === "running" ? () => engine.close() : run}>
        {outcome === "running" ? "Stop tests" : "Run tests"}
      </button>
      {typeof outcome === "object" && (
        <pre class={`${outcome.passed ? "sound" : ""} ${outcome.of === workspace ? "" : "old"}`}>{outcome.text}</pre>
      )}
    </div>
  );
}
