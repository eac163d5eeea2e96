// The page that `entente run --report` writes.
import { type JSX, render } from "preact";
import type { Annals } from "../views/annals";
import { short } from "../views/format";
import { GameViews, tally } from "../views/game";
import { Story } from "../views/story";
import "./report.css";

function Report({ story }: { story: Story }): JSX.Element {
  const { title, description, seed, leader, hash, first, last } = story.annals;
  const facts = [seed && `seed ${seed}`, `ticks ${first} to ${last}`, leader && `${leader} wins`, `state hash ${hash}`];
  return (
    <main>
      <header class="masthead">
        <div>
          <h1>{title}</h1>
          <p>{description}</p>
          <p class="note">{["Entente report", ...facts.filter(Boolean)].join(" · ")}</p>
        </div>
        <dl class="tally">
          {tally(story).map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{short(value)}</dd>
            </div>
          ))}
        </dl>
      </header>
      <GameViews story={story} />
    </main>
  );
}

const annals: Annals = JSON.parse(document.getElementById("annals")?.textContent ?? "");
document.title = `${annals.title} · Entente`;
render(<Report story={new Story(annals)} />, document.body.appendChild(document.createElement("div")));
