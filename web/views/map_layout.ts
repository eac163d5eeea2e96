// Turns holdings and regions into cells on a plane. A host need not say where anything is.
import { Delaunay } from "d3-delaunay";
import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";
import type { Annals, Holding } from "./annals";

export type Point = [x: number, y: number];

export interface Site {
  name: string;
  holding: Holding | undefined;
  /** In units of the usual gap between neighbours. */
  at: Point;
  outline: Point[];
}

export interface Layout {
  sites: Site[];
  /** The links that cells lying side by side do not already imply. */
  lanes: [Point, Point][];
  nearest: (at: Point) => Site | undefined;
}

interface Seed {
  name: string;
  holding: Holding | undefined;
  region: number;
  at: Point | null;
}

const CELL_RADIUS = 0.68;
const CELL_CORNERS = 18;

export function distance(one: Point, other: Point): number {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

function seedsOf(annals: Annals): Seed[] {
  const seeds: Seed[] = annals.holdings.map((holding) => ({
    name: holding.name || (annals.regions[holding.region]?.name ?? ""),
    holding,
    region: holding.region,
    at: [holding.x, holding.y],
  }));
  const settled = new Set(seeds.map((seed) => seed.region));
  annals.regions.forEach(({ name, at }, region) => {
    if (!settled.has(region)) {
      seeds.push({ name, holding: undefined, region, at });
    }
  });
  if (annals.holdings.length === 0) {
    // With nothing to hold, each faction is a place of its own.
    return annals.factions.map(({ name }, faction, all) => {
      const angle = (2 * Math.PI * faction) / all.length;
      const radius = all.length / 4;
      const holding: Holding = { name, region: -1, x: 0, y: 0, owners: [[annals.first, faction]] };
      return { name, holding, region: -1, at: [radius * Math.sin(angle), -radius * Math.cos(angle)] };
    });
  }
  // A position that several share is one that was never set.
  const uses = new Map<string, number>();
  for (const { at } of seeds) {
    uses.set(String(at), (uses.get(String(at)) ?? 0) + 1);
  }
  return seeds.map((seed) => (uses.get(String(seed.at)) === 1 ? seed : { ...seed, at: null }));
}

/** Between the first sites of linked regions, and from each other site to the first of its region. */
function linksOf(annals: Annals, seeds: Seed[]): { between: [number, number][]; within: [number, number][] } {
  const capitals = new Map<number, number>();
  const within: [number, number][] = [];
  seeds.forEach(({ region }, site) => {
    const capital = capitals.get(region);
    if (capital !== undefined) {
      within.push([capital, site]);
    } else if (region >= 0) {
      capitals.set(region, site);
    }
  });
  const between = [...capitals].flatMap(([region, site]) =>
    (annals.regions[region]?.links ?? []).flatMap((link): [number, number][] => {
      const other = capitals.get(link);
      return other !== undefined && link > region ? [[site, other]] : [];
    }),
  );
  return { between, within };
}

function usualGap(points: Point[]): number {
  const mesh = Delaunay.from(points);
  const gaps = points
    .map((point, i) => Math.min(...[...mesh.neighbors(i)].map((other) => distance(point, points[other] ?? point))))
    .filter((gap) => gap > 0 && Number.isFinite(gap))
    .sort((one, other) => one - other);
  return gaps[gaps.length >> 1] ?? 1;
}

/** Known positions stay; the rest are drawn to what they are linked with. */
function place(seeds: Seed[], links: [number, number][]): Point[] {
  const known = seeds.flatMap((seed) => (seed.at ? [seed.at] : []));
  const isCharted = known.length > seeds.length / 2;
  const gap = isCharted ? usualGap(known) : 1;
  if (isCharted && known.length === seeds.length) {
    return known.map(([x, y]) => [x / gap, y / gap]);
  }
  const unit = 30; // The distance that d3's forces are tuned for.
  const nodes: { x?: number; y?: number; fx?: number; fy?: number }[] = seeds.map(({ at }) =>
    at && isCharted ? { fx: (at[0] / gap) * unit, fy: (at[1] / gap) * unit } : {},
  );
  const simulation = forceSimulation(nodes)
    .stop()
    .force("links", forceLink(links.map(([source, target]) => ({ source, target }))))
    .force("room", forceCollide(unit / 2));
  if (!isCharted) {
    simulation.force("spread", forceManyBody()).force("x", forceX().strength(0.02)).force("y", forceY().strength(0.04));
  }
  simulation.alphaDecay(0.04).tick(140);
  return nodes.map((node) => [(node.x ?? 0) / unit, (node.y ?? 0) / unit]);
}

/** The part of a convex outline that is nearer to `here` than to `there`. */
function cut(outline: Point[], here: Point, there: Point): Point[] {
  const past = (point: Point): number => distance(point, here) ** 2 - distance(point, there) ** 2;
  return outline.flatMap((point, i) => {
    const next = outline[(i + 1) % outline.length] ?? point;
    const share = past(point) / (past(point) - past(next));
    const crossing: Point = [point[0] + share * (next[0] - point[0]), point[1] + share * (next[1] - point[1])];
    return [...(past(point) <= 0 ? [point] : []), ...(past(point) <= 0 !== past(next) <= 0 ? [crossing] : [])];
  });
}

/** Where sites huddle in camps that lie far apart, a cell of the usual size would be a speck. */
function smallestRadius(points: Point[]): number {
  const spread = (axis: 0 | 1): number =>
    points.reduce((most, at) => Math.max(most, at[axis]), -Infinity) -
    points.reduce((least, at) => Math.min(least, at[axis]), Infinity);
  const radius = Math.max(spread(0), spread(1)) / (2.5 * Math.sqrt(points.length));
  return radius > 2 ? radius : 0;
}

function cellAround(at: Point, neighbours: Point[], smallest: number, largest: number): Point[] {
  // Cells grow where sites are sparse, so that a thinly settled realm still looks like one.
  const gaps = neighbours.map((other) => distance(at, other)).sort((one, other) => one - other);
  const radius = Math.max(smallest, CELL_RADIUS * Math.min(Math.max(gaps[1] ?? 1, 1), largest));
  const round = Array.from({ length: CELL_CORNERS }, (_, corner): Point => {
    const angle = (2 * Math.PI * corner) / CELL_CORNERS;
    return [at[0] + radius * Math.sin(angle), at[1] + radius * Math.cos(angle)];
  });
  return neighbours.reduce((outline, other) => cut(outline, at, other), round);
}

export function layOut(annals: Annals): Layout {
  const seeds = seedsOf(annals);
  const { between, within } = linksOf(annals, seeds);
  const points = place(seeds, [...between, ...within]);
  const mesh = Delaunay.from(points);
  const pointOf = (site: number): Point => points[site] ?? [0, 0];
  const around = (site: number): Point[] => [...mesh.neighbors(site)].filter((other) => other >= 0).map(pointOf);
  const touch = (one: Point, other: Point): boolean => Math.abs(distance(one, other) - 1) < 0.05;
  const isGrid =
    points.filter((at, site) => around(site).some((other) => touch(at, other))).length > 0.9 * points.length;
  const smallest = smallestRadius(points);
  const sites = seeds.map(({ name, holding }, site) => ({
    name,
    holding,
    at: pointOf(site),
    outline: cellAround(pointOf(site), around(site), smallest, isGrid ? 1 : 3),
  }));

  const lanes = between.map(([one, other]): [Point, Point] => [pointOf(one), pointOf(other)]);
  const far = lanes.filter(([one, other]) => !touch(one, other));
  const touching = sites.flatMap(({ at }, site) => around(site).filter((other) => touch(at, other))).length / 2;
  return {
    sites,
    lanes: lanes.length - far.length === touching ? far : lanes,
    nearest: (at) => sites[mesh.find(...at)],
  };
}
