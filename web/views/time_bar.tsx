import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Swatch } from "./parts";
import type { Story } from "./story";

interface Props {
  story: Story;
  tick: number;
  focus: number | null;
  onTick: (tick: number) => void;
  onFocus: (faction: number | null) => void;
}

const FRAME_MILLISECONDS = 70;
const FRAMES_IN_A_GAME = 300;

/** The slider, and a chip for each faction that narrows the other views to it. */
export function TimeBar({ story, tick, focus, onTick, onFocus }: Props): JSX.Element {
  const { first, last } = story.annals;
  const [isPlaying, setPlaying] = useState(false);
  useEffect(() => {
    if (isPlaying && tick < last) {
      const next = Math.min(tick + Math.ceil((last - first) / FRAMES_IN_A_GAME), last);
      const timer = setTimeout(() => onTick(next), FRAME_MILLISECONDS);
      return () => clearTimeout(timer);
    }
    setPlaying(false);
  }, [isPlaying, tick, story]);
  const toggle = (): void => {
    if (!isPlaying && tick === last) {
      onTick(first);
    }
    setPlaying(!isPlaying);
  };

  return (
    <div class="time-bar">
      <div class="slider">
        <button type="button" onClick={toggle}>
          {isPlaying ? "Pause" : "Play back"}
        </button>
        <input
          type="range"
          aria-label="Tick"
          min={first}
          max={last}
          value={tick}
          onInput={(event) => onTick(event.currentTarget.valueAsNumber)}
        />
        <output>
          Tick <b>{tick}</b>
        </output>
      </div>
      <div class="chips">
        {story.factions.map((faction) => (
          <button
            key={faction.number}
            type="button"
            class={`chip ${story.hasFallen(faction.number, tick) ? "gone" : ""}`}
            aria-pressed={faction.number === focus}
            onClick={() => onFocus(faction.number === focus ? null : faction.number)}
          >
            <Swatch faction={faction} />
            <span>{faction.name}</span>
            {story.factions.length <= 10 && <small>{faction.personality}</small>}
          </button>
        ))}
      </div>
    </div>
  );
}
