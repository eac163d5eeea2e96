// Each faction's holdings, or any number that the host reports, over time.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import UPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import { short } from "./format";
import { useWidth } from "./hooks";
import { Card, Choice } from "./parts";
import { latest, type Story } from "./story";

interface Props {
  story: Story;
  /** An earlier run, drawn in dashes. */
  before: Story | undefined;
  tick: number;
  focus: number | null;
  onTick: (tick: number) => void;
}

const HOLDINGS = "holdings";
const HEIGHT = 250;
const WHOLE_STEPS = Array.from({ length: 16 }, (_, power) => [1, 2, 5].map((digit) => digit * 10 ** power)).flat();

function quantitiesOf({ annals }: Story): string[] {
  const isUsed = (column: number): boolean =>
    new Set(annals.power.flatMap(([, rows]) => rows.map((row) => row[column + 1]))).size > 1;
  const used = annals.facts.filter((_, column) => isUsed(column));
  const all = [...new Set([...used, ...(annals.holdings.length > 0 ? [HOLDINGS] : [])])];
  return all.length > 0 ? all : annals.facts;
}

/** A series for each faction, with gaps while it is not in play. */
function seriesOf(story: Story, quantity: string, ticks: number[]): (number | null)[][] {
  const column = story.annals.facts.indexOf(quantity);
  const moments = ticks.map((tick) => {
    const rows = tick > story.annals.last ? [] : (latest(story.annals.power, tick)?.[1] ?? []);
    const held = column < 0 && quantity === HOLDINGS ? story.holdingsAt(tick) : [];
    return new Map(rows.map((row) => [row[0], column < 0 ? held[row[0]] : row[column + 1]]));
  });
  return story.factions.map(({ number }) => moments.map((moment) => moment.get(number) ?? null));
}

export function Power({ story, before, tick, focus, onTick }: Props): JSX.Element {
  const quantities = useMemo(() => quantitiesOf(story), [story]);
  const [chosen, choose] = useState("military");
  const quantity = quantities.includes(chosen) ? chosen : (quantities[0] ?? "");
  const [frame, width] = useWidth();
  const [reading, setReading] = useState("");
  const now = useMemo(() => Object.assign(document.createElement("i"), { className: "now" }), []);
  const data = useMemo(() => {
    const ticks = story.annals.power.map(([each]) => each);
    return [ticks, ...seriesOf(story, quantity, ticks), ...(before ? seriesOf(before, quantity, ticks) : [])];
  }, [story, before, quantity]) as UPlot.AlignedData;

  useLayoutEffect(() => {
    const element = frame.current;
    if (!element || width === 0) {
      return;
    }
    const axis = (): UPlot.Axis => ({
      stroke: () => getComputedStyle(element).color,
      grid: { stroke: "#8882", width: 1 },
      ticks: { show: false },
      font: `11px ${getComputedStyle(element).fontFamily}`,
    });
    const lines = (run: Story | undefined, dashed: boolean): UPlot.Series[] =>
      (run?.factions ?? []).map(({ name, colour, number }) => ({
        label: dashed ? `${name}, before` : name,
        stroke: colour,
        width: dashed ? 1 : 1.75,
        dash: dashed ? [3, 4] : [],
        alpha: focus === null || focus === number ? 1 : 0.18,
        points: { show: false },
      }));
    const read = (chart: UPlot, series: number | null): void => {
      const index = chart.cursor.idx ?? 0;
      const value = series === null ? null : chart.data[series]?.[index];
      const label = series === null ? "" : chart.series[series]?.label;
      setReading(typeof value === "number" ? `${label}: ${short(value)} at tick ${chart.data[0][index]}` : "");
    };
    let nearest: number | null = null;
    const chart = new UPlot(
      {
        width,
        height: HEIGHT,
        legend: { show: false },
        cursor: { y: false, drag: { x: false }, focus: { prox: 24 }, points: { one: true } },
        focus: { alpha: focus === null ? 0.35 : 0.18 },
        scales: { x: { time: false } },
        axes: [
          { ...axis(), size: 26, incrs: WHOLE_STEPS },
          { ...axis(), size: 52 },
        ],
        series: [{}, ...lines(story, false), ...lines(before, true)],
        hooks: {
          setSeries: [
            (self, series) => {
              nearest = series;
              read(self, nearest);
            },
          ],
          setCursor: [(self) => read(self, nearest)],
        },
      },
      data,
      element,
    );
    chart.over.append(now);
    chart.over.addEventListener("click", () => onTick(Math.round(chart.posToVal(chart.cursor.left ?? 0, "x"))));
    const scheme = matchMedia("(prefers-color-scheme: dark)");
    const redraw = (): void => chart.redraw(false, true);
    scheme.addEventListener("change", redraw);
    return () => {
      scheme.removeEventListener("change", redraw);
      chart.destroy();
    };
  }, [data, width, focus, onTick]);

  const { first, last } = story.annals;
  now.style.left = `${(100 * (tick - first)) / Math.max(last - first, 1)}%`;
  const tools = (
    <>
      <span class="note">{reading || (before && "dashed: the run before")}</span>
      {quantities.length > 0 && <Choice label="Quantity" value={quantity} options={quantities} onChoose={choose} />}
    </>
  );
  return (
    <Card name="power" title="Power" tools={tools}>
      <div ref={frame} class="plot" />
    </Card>
  );
}
