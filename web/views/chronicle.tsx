// The events in words. Only a page of them is drawn at a time, around the present tick.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { short, spaced } from "./format";
import { Card, Choice, Swatch } from "./parts";
import type { Story, StoryEvent } from "./story";

interface Props {
  story: Story;
  tick: number;
  focus: number | null;
  picked: StoryEvent | null;
  onPick: (event: StoryEvent) => void;
}

const PAGE = 120;

const FILTERS: Record<string, (event: StoryEvent) => boolean> = {
  story: ({ weight }) => weight >= 0,
  turning_points: ({ weight }) => weight > 0,
  decisions: ({ why }) => why.length > 0,
  everything: () => true,
};

export function Chronicle({ story, tick, focus, picked, onPick }: Props): JSX.Element {
  const [filter, setFilter] = useState("story");
  const [search, setSearch] = useState("");
  const [start, setStart] = useState(0);
  const list = useRef<HTMLDivElement>(null);
  const target = useRef<number | null>(null);
  const events = useMemo(
    () =>
      story.events.filter(
        (event) =>
          (focus === null || event.from === focus || event.to === focus) &&
          event.text.toLowerCase().includes(search.toLowerCase()) &&
          FILTERS[filter]?.(event),
      ),
    [story, focus, filter, search],
  );

  const turnTo = (index: number): void => {
    target.current = index;
    setStart(Math.max(0, index - PAGE / 2));
  };
  useLayoutEffect(() => {
    const pickedAt = picked?.tick === tick ? events.indexOf(picked) : -1;
    // A row that was just clicked stays under the pointer.
    if (pickedAt < 0 || !list.current?.contains(document.activeElement)) {
      turnTo(
        pickedAt < 0
          ? Math.max(
              0,
              events.findLastIndex((event) => event.tick <= tick),
            )
          : pickedAt,
      );
    }
  }, [events, tick, picked]);
  useLayoutEffect(() => {
    const row = list.current?.querySelector<HTMLElement>(`[data-index="${target.current}"]`);
    if (row && list.current && start === Math.max(0, (target.current ?? 0) - PAGE / 2)) {
      list.current.scrollTop = row.offsetTop - list.current.clientHeight / 2;
      target.current = null;
    }
  });

  const thinned = story.annals.events.filter(({ kept, total }) => kept.length < total);
  const tools = (
    <>
      <input
        type="search"
        placeholder="Search"
        aria-label="Search"
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <Choice label="Show" value={filter} options={Object.keys(FILTERS)} onChoose={setFilter} />
    </>
  );
  return (
    <Card name="chronicle" title="Chronicle" tools={tools}>
      <div class="scroll" ref={list}>
        {start > 0 && (
          <button type="button" class="more" onClick={() => turnTo(start)}>
            {short(start)} earlier
          </button>
        )}
        {events.slice(start, start + PAGE).map((event, i) => (
          <button
            key={event.order}
            type="button"
            data-index={start + i}
            data-type={event.type}
            class={`entry ${event.tick > tick ? "future" : ""}`}
            aria-pressed={event === picked}
            onClick={() => onPick(event)}
          >
            <span class="tick">{event.tick}</span>
            <Swatch faction={story.factions[event.from]} />
            <span class="text">{event.text}</span>
            {event.why.length > 0 && <span class="has-reasons">why</span>}
          </button>
        ))}
        {start + PAGE < events.length && (
          <button type="button" class="more" onClick={() => turnTo(start + PAGE)}>
            {short(events.length - start - PAGE)} later
          </button>
        )}
        {events.length === 0 && <p class="note">Nothing to tell.</p>}
      </div>
      {thinned.length > 0 && (
        <p class="note">
          Sampled, to keep the page small:{" "}
          {thinned
            .map(({ type, kept, total }) => `${spaced(type)} (${short(kept.length)} of ${short(total)})`)
            .join(", ")}
          .
        </p>
      )}
    </Card>
  );
}
