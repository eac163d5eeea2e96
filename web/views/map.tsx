// Who holds what at one tick, with the wars and alliances between them.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { NOT_STANDING } from "./annals";
import { useWidth } from "./hooks";
import { distance, layOut, type Point, type Site } from "./map_layout";
import { inForce, ownerAt, type Story } from "./story";

interface Props {
  story: Story;
  tick: number;
  height: number;
  focus: number | null;
  onFocus: (faction: number | null) => void;
}

interface View {
  zoom: number;
  /** In pixels. */
  shift: Point;
}

const WHOLE: View = { zoom: 1, shift: [0, 0] };
const LARGEST_CELL = 70;
const MOST_LINES = 30;

function line(points: Point[]): string {
  return `M${points.map(([x, y]) => `${x.toFixed(2)},${y.toFixed(2)}`).join("L")}`;
}

function arc([x1, y1]: Point, [x2, y2]: Point): string {
  return `M${x1},${y1}Q${(x1 + x2) / 2 + (y2 - y1) / 5},${(y1 + y2) / 2 - (x2 - x1) / 5} ${x2},${y2}`;
}

/** The site nearest to a realm's middle, where its name goes. */
function heartOf(sites: Site[]): Point {
  const median = (axis: 0 | 1): number =>
    sites.map((site) => site.at[axis]).sort((one, other) => one - other)[sites.length >> 1] ?? 0;
  const middle: Point = [median(0), median(1)];
  return sites.reduce((best, site) => (distance(site.at, middle) < distance(best.at, middle) ? site : best)).at;
}

export function WorldMap({ story, tick, height, focus, onFocus }: Props): JSX.Element {
  const [frame, width] = useWidth();
  const [view, setView] = useState(WHOLE);
  const [hovered, setHovered] = useState<Site>();
  const [dragged, setDragged] = useState(0);
  const { layout, paths, lanes, low, high } = useMemo(() => {
    const layout = layOut(story.annals);
    const corners = layout.sites.flatMap((site) => site.outline);
    const bound = (pick: (one: number, other: number) => number): Point =>
      corners.reduce(([x, y], corner) => [pick(x, corner[0]), pick(y, corner[1])], corners[0] ?? [0, 0]);
    const paths = new Map(layout.sites.map((site) => [site, `${line(site.outline)}Z`]));
    return { layout, paths, lanes: layout.lanes.map(line).join(""), low: bound(Math.min), high: bound(Math.max) };
  }, [story]);

  const ownerOf = (site: Site): number => (site.holding ? ownerAt(site.holding, tick) : NOT_STANDING);
  const realms = new Map<number, Site[]>();
  for (const site of layout.sites) {
    const owner = Math.max(ownerOf(site), -1);
    realms
      .set(owner, realms.get(owner) ?? [])
      .get(owner)
      ?.push(site);
  }

  const fit = Math.min((width - 32) / (high[0] - low[0]), (height - 32) / (high[1] - low[1]), LARGEST_CELL);
  const scale = Math.max(fit, 1e-6) * view.zoom;
  const left = width / 2 + view.shift[0] - (scale * (low[0] + high[0])) / 2;
  const top = height / 2 + view.shift[1] - (scale * (low[1] + high[1])) / 2;
  const hearts = new Map<number, Point>();
  for (const [owner, sites] of [...realms].sort((one, other) => other[1].length - one[1].length)) {
    const [x, y] = heartOf(sites);
    if (owner >= 0) {
      hearts.set(owner, [left + scale * x, top + scale * y]);
    }
  }
  // Where names would overlap, the smaller realm's steps aside, or is left out.
  const labels: [number, Point][] = [];
  for (const [owner, [x, y]] of [...hearts].sort(([one], [other]) => Number(other === focus) - Number(one === focus))) {
    const isFree = (row: number): boolean =>
      labels.every(([, at]) => Math.abs(at[0] - x) > 56 || Math.abs(at[1] - row) > 13);
    const row = [y, y - 14, y + 14].find(isFree);
    if (row !== undefined) {
      labels.push([owner, [x, row]]);
    }
  }
  const bonds = story.spans.filter(
    (span) =>
      (span.kind === "war" || span.kind === "alliance") &&
      inForce(span, tick) &&
      (focus === null || span.one === focus || span.other === focus),
  );

  const zoom = (factor: number): void =>
    setView(
      view.zoom * factor <= 1
        ? WHOLE
        : { zoom: view.zoom * factor, shift: [view.shift[0] * factor, view.shift[1] * factor] },
    );
  const siteUnder = (event: PointerEvent): Site | undefined => {
    const box = frame.current?.getBoundingClientRect() ?? { x: 0, y: 0 };
    const at: Point = [(event.clientX - box.x - left) / scale, (event.clientY - box.y - top) / scale];
    const site = layout.nearest(at);
    return site && distance(site.at, at) < Math.max(1, ...site.outline.map((corner) => distance(site.at, corner)))
      ? site
      : undefined;
  };
  const move = (event: PointerEvent): void => {
    if (event.buttons === 1 && view.zoom > 1) {
      setDragged(dragged + Math.hypot(event.movementX, event.movementY));
      setView({ ...view, shift: [view.shift[0] + event.movementX, view.shift[1] + event.movementY] });
    }
    setHovered(siteUnder(event));
  };
  const release = (event: PointerEvent): void => {
    const site = siteUnder(event);
    const owner = site ? ownerOf(site) : NOT_STANDING;
    if (dragged < 4) {
      onFocus(owner < 0 || owner === focus ? null : owner);
    }
    setDragged(0);
  };

  return (
    <div class="chart" ref={frame}>
      <svg
        width={width}
        height={height}
        role="img"
        aria-label={`The map at tick ${tick}`}
        onPointerMove={move}
        onPointerUp={release}
        onPointerLeave={() => setHovered(undefined)}
      >
        <g transform={`translate(${left} ${top}) scale(${scale})`} class={scale < 14 ? "fine" : undefined}>
          {[...realms].map(([owner, sites]) => (
            <path
              key={owner}
              class={`realm ${focus !== null && owner !== focus ? "faded" : ""}`}
              fill={story.factions[owner]?.colour ?? "var(--land)"}
              d={sites.map((site) => paths.get(site)).join("")}
            />
          ))}
          <path class="lane" d={lanes} />
          {hovered && <path class="hovered" d={paths.get(hovered)} />}
        </g>
        {(bonds.length <= MOST_LINES || focus !== null) &&
          bonds.map((span) => {
            const [one, other] = [hearts.get(span.one), hearts.get(span.other)];
            return one && other && <path key={span} class={`bond ${span.kind}`} d={arc(one, other)} />;
          })}
        {labels.map(([owner, [x, y]]) => (
          <text key={owner} class="realm-name" x={x} y={y}>
            {story.name(owner)}
          </text>
        ))}
      </svg>
      <p class="caption">
        {hovered && [hovered.name, story.name(ownerOf(hovered)) || "free"].filter(Boolean).join(" · ")}
        {!hovered && bonds.length > MOST_LINES && focus === null && "Pick a faction to see its wars and alliances."}
      </p>
      <div class="zoom">
        <button type="button" aria-label="Zoom in" onClick={() => zoom(1.6)}>
          +
        </button>
        <button type="button" aria-label="Zoom out" disabled={view.zoom === 1} onClick={() => zoom(1 / 1.6)}>
          −
        </button>
      </div>
    </div>
  );
}
