// Where two runs part. Neither their languages nor their lengths count as a difference.
import type { Story, StoryEvent } from "../views/story";
import type { Run } from "./runs";

export interface Pair {
  now: Run;
  before: Run;
}

export interface Parting {
  tick: number;
  before?: StoryEvent;
  now?: StoryEvent;
}

/** The last tick of the shorter run, if that was cut off where the other went on. */
export function commonEnd({ now, before }: Pair): number | undefined {
  const [shorter, longer] = now.story.annals.last < before.story.annals.last ? [now, before] : [before, now];
  return shorter.isCut && shorter.story.annals.last < longer.story.annals.last ? shorter.story.annals.last : undefined;
}

/** Types of event that either run has only sampled cannot be compared. */
export function parting({ now, before }: Pair): Parting | null {
  const end = commonEnd({ now, before }) ?? Infinity;
  const sampled = [now, before].flatMap(({ story }) => story.annals.events.filter((it) => it.kept.length < it.total));
  const whole = ({ story }: Run): StoryEvent[] =>
    story.events.filter((event) => event.tick <= end && !sampled.some(({ type }) => type === event.type));
  const [old, fresh] = [whole(before), whole(now)];
  const deed = (story: Story, { type, from, to }: StoryEvent): string[] => [type, story.name(from), story.name(to)];
  const worded = (story: Story, event: StoryEvent): string[] => [...deed(story, event), event.text];

  const differs = (tick: number): boolean => {
    const [one, other] = [now.digests.get(tick) ?? "", before.digests.get(tick) ?? ""];
    // A turn begins in the tick that the last one ended in, so a run that is cut off has only the start of that tick.
    return tick === end ? !one.startsWith(other) && !other.startsWith(one) : one !== other;
  };

  const ticks = [...new Set([...old, ...fresh].map(({ tick }) => tick))].sort((one, other) => one - other);
  for (const tick of ticks.filter(differs)) {
    const [from, to] = [old.filter((event) => event.tick >= tick), fresh.filter((event) => event.tick >= tick)];
    // Between languages every line differs, so the words are asked last.
    for (const telling of now.language === before.language ? [worded] : [deed, worded]) {
      const told = ({ story }: Run, event?: StoryEvent): string =>
        event?.tick === tick ? telling(story, event).join("\n") : "";
      for (let i = 0; from[i]?.tick === tick || to[i]?.tick === tick; ++i) {
        if (told(before, from[i]) !== told(now, to[i])) {
          return { tick, before: from[i], now: to[i] };
        }
      }
    }
  }
  return null;
}

/** One line on what a change did. */
export function outcome(pair: Pair): string {
  const [now, old] = [pair.now.story.annals, pair.before.story.annals];
  if (now.seed !== old.seed || now.title !== old.title) {
    return `The run before was another game: ${old.title}, seed ${old.seed}.`;
  }
  const [found, end] = [parting(pair), commonEnd(pair)];
  if (found) {
    return `The story first differs from the run before at tick ${found.tick}.`;
  }
  return `The same events happened as in the run before${end === undefined ? "" : `, in the ${end} turns that both played`}.`;
}
