// The reasons for whatever was last clicked: an event, or a pair at the present tick.
import type { JSX } from "preact";
import { signed, spaced } from "./format";
import { Card, Swatch } from "./parts";
import { readingsAt } from "./readings";
import { ReasonBars } from "./reasons";
import { inForce, joins, type Story, type StoryEvent } from "./story";

export type Subject = { event: StoryEvent } | { pair: [us: number, them: number] };

interface Props {
  story: Story;
  subject: Subject | null;
  tick: number;
  rule: string;
}

function EventReasons({ story, event }: { story: Story; event: StoryEvent }): JSX.Element {
  const reasons = story.reasons(event.why);
  const score = reasons.reduce((sum, reason) => sum + reason.value, 0);
  const isScored = reasons.length > 0 && !reasons.some((reason) => reason.decisive);
  return (
    <>
      <h3>
        <Swatch faction={story.factions[event.from]} />
        {event.text}
      </h3>
      <p class="note">
        Tick {event.tick}
        {isScored && ` · score ${signed(score)}`}
        {reasons.length === 0 && " · No rule scored this, so it has no reasons."}
      </p>
      <ReasonBars key={event} reasons={reasons} />
    </>
  );
}

function PairReasons({
  story,
  tick,
  rule,
  us,
  them,
}: Omit<Props, "subject"> & { us: number; them: number }): JSX.Element {
  const measure = story.annals.measures.find((each) => each.rule === rule);
  const readings = readingsAt(story, measure, tick).filter((each) => each.us === us && each.them === them);
  const bonds = story.spans.filter((span) => joins(span, us, them) && inForce(span, tick));
  const absence = measure?.weighings
    ? "It has not weighed them by this rule."
    : "They have not met, or one is not in play.";
  return (
    <>
      <h3>
        <Swatch faction={story.factions[us]} />
        {story.name(us)} toward {story.name(them)}
      </h3>
      {bonds.length > 0 && (
        <p class="note">{bonds.map((span) => span.name || `at war since ${span.from}`).join(" · ")}</p>
      )}
      {readings.length === 0 && <p class="note">{absence}</p>}
      {readings.map(({ scene, tick, summary, why }) => (
        <section key={scene}>
          <p class="reading">
            Tick {tick}
            {scene && `, in ${spaced(scene)}`}: {summary}
          </p>
          <ReasonBars reasons={story.reasons(why)} />
        </section>
      ))}
    </>
  );
}

export function Why({ story, subject, tick, rule }: Props): JSX.Element {
  return (
    <Card name="why" title="Why">
      <div class="scroll" aria-live="polite">
        {subject === null ? (
          <p class="note">Click a decision in the chronicle, a bar of the timeline, or a pair under Relations.</p>
        ) : "event" in subject ? (
          <EventReasons story={story} event={subject.event} />
        ) : (
          <PairReasons story={story} tick={tick} rule={rule} us={subject.pair[0]} them={subject.pair[1]} />
        )}
      </div>
    </Card>
  );
}
