// What has been said to the seat, and the questions that wait for its answer.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Card } from "../views/parts";
import { ReasonBars } from "../views/reasons";
import type { News, Prompt } from "./protocol";

interface Props {
  log: News[];
  prompts: Prompt[];
  onAnswer: (prompt: Prompt, option: Prompt["options"][number]) => void;
}

function Line({ news: { tick, type, from, text, why } }: { news: News }): JSX.Element {
  return (
    <div class={`line ${type}`}>
      <small>{type === "speech" ? `${from}, turn ${tick}` : type === "reply" ? "You" : `Turn ${tick}`}</small>
      <p>{text}</p>
      {why.length > 0 && (
        <details>
          <summary>Why</summary>
          <ReasonBars reasons={why} />
        </details>
      )}
    </div>
  );
}

export function Audience({ log, prompts, onAnswer }: Props): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => scroller.current?.scrollTo(0, scroller.current.scrollHeight), [log, prompts]);
  return (
    <Card name="audience" title="Your court">
      <div class="scroll" ref={scroller} role="log">
        {log.length + prompts.length === 0 && <p class="note">Nobody has called yet. Play on until someone does.</p>}
        {log.map((news) => (
          <Line key={news} news={news} />
        ))}
        {prompts.map((prompt) => (
          <div key={prompt.id} class="line speech prompt">
            <small>
              {prompt.from}, who wants an answer by turn {prompt.deadline}
            </small>
            <p>{prompt.text}</p>
            <div class="options">
              {prompt.options.map((option) => (
                <button
                  key={option}
                  type="button"
                  disabled={option.dimmed !== ""}
                  onClick={() => onAnswer(prompt, option)}
                >
                  {option.text}
                  {option.dimmed && ` (${option.dimmed})`}
                </button>
              ))}
            </div>
          </div>
        ))}
      </div>
    </Card>
  );
}
