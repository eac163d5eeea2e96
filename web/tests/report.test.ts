import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { type TestContext, test } from "node:test";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import type { Annals } from "../views/annals";
import { readingsAt } from "../views/readings";
import { Story } from "../views/story";
import { assertNamesStayText, attempt, entente, HOSTILE_NAMES, open, photograph, scratch, write } from "./browser";
import { HOSTILE_SCENARIO, neighbours, QUARREL } from "./fixtures";

function openReport(context: TestContext, name: string): Promise<Page> {
  return open(context, pathToFileURL(join(scratch, name)).href);
}

function storyIn(name: string): Story {
  const json = readFileSync(join(scratch, name), "utf8").match(/type="application\/json">([^<]*)<\/script>/)?.[1];
  const annals: Annals = JSON.parse(json ?? "");
  return new Story(annals);
}

write(
  "crises.rules",
  "extends core\nfact faction military\nevent crisis_began(us)\nevent crisis_ended(us)\n" +
    "scene trouble(us)\n  crisis_began(us)\n  wait 2\n  crisis_ended(us)\nend\n",
);

/** Records a host that speaks the JSON protocol. */
function record(name: string, requests: object[]): void {
  const { stdout } = attempt(
    ["serve", "crises.rules", "--record", name],
    requests.map((each) => `${JSON.stringify(each)}\n`).join(""),
  );
  assert.equal(stdout.trim().split("\n").length, requests.length);
  assert.doesNotMatch(stdout, /"error"/);
}

const [ROME, GAUL] = [{ faction: "Rome" }, { faction: "Gaul" }];
const MEETING = [
  { command: "add_faction", name: "Rome" },
  { command: "add_faction", name: "Gaul" },
  { command: "report", name: "contact", arguments: [ROME, GAUL] },
];

function steps(from: number, to: number): object[] {
  return Array.from({ length: to - from + 1 }, (_, i) => [
    { command: "set", subject: ROME, field: "military", value: from + i },
    { command: "step", tick: from + i },
  ]).flat();
}

test("a report shows the game that was played, and writing it changes nothing", async (context) => {
  const game = ["run", "continents", "--ticks", "120"];
  const { events, summary } = entente(...game, "--report", "game.html");
  assert.equal(summary.hash, entente(...game).summary.hash);
  const story = storyIn("game.html");
  const held = story.holdingsAt(summary.tick);
  for (const { name, holdings } of summary.standings) {
    assert.equal(held[story.factions.findIndex((faction) => faction.name === name)], holdings, name);
  }
  const decisions = events.filter((event) => event.why && event.text);
  const told = story.events.filter(
    (event) => decisions.some(({ tick, text }) => tick === event.tick && text === event.text) && event.why.length > 0,
  );
  assert.ok(decisions.length > 0);
  assert.deepEqual(
    told.map((event) => story.reasons(event.why).map(({ key }) => key)),
    decisions.map((event) => event.why?.map(({ reason }) => reason)),
  );

  const page = await openReport(context, "game.html");
  const borders = (): Promise<string> => page.locator(".map svg").innerHTML();
  await page.locator(".power canvas").waitFor();
  await photograph(page, "report");
  const atTheEnd = await borders();
  await page.getByRole("slider").fill("0");
  await page.getByRole("img", { name: "The map at tick 0" }).waitFor();
  assert.notEqual(await borders(), atTheEnd);
  assert.equal(await page.locator(".realm-name").count(), 8);
});

test("a click on a decision, a war or a pair shows its reasons, with file and line", async (context) => {
  write("pair.json", neighbours(["Rome", "Gaul"], 4));
  write("quarrel.rules", `${QUARREL}\nrule opinion(us, them)\n  time_heals: add tick\nend\n`);
  entente("run", "pair.json", "--rules", "quarrel.rules", "--report", "pair.html");
  const page = await openReport(context, "pair.html");
  const shown = async (heading: RegExp): Promise<string[]> => {
    await page.locator(".why h3", { hasText: heading }).waitFor();
    return page.locator(".why .reason").allTextContents();
  };
  const reasonsForWar = ["old insult+30old_insultquarrel.rules:2", "long march−12long_marchquarrel.rules:3"];

  await page.getByTitle(/^Rome toward Gaul/).click();
  assert.deepEqual(await shown(/Rome toward Gaul/), ["time heals+4time_healsquarrel.rules:22"]);
  await page.getByRole("slider").fill("2");
  await page.locator(".why .value", { hasText: "+2" }).waitFor();

  await page.locator(".chronicle [data-type=war_declared]").first().click();
  assert.deepEqual(await shown(/declares war/), reasonsForWar);
  const [more, less] = await page
    .locator(".why .bar")
    .evaluateAll((bars) => bars.map((bar) => bar.getBoundingClientRect().width));
  assert.ok(Math.abs(Number(more) / Number(less) - 30 / 12) < 0.05);

  await page.getByTitle(/^Gaul toward Rome/).click();
  await shown(/Gaul toward Rome/);
  await page.locator(".timeline .span.war").first().click();
  assert.deepEqual(await shown(/declares war/), reasonsForWar);
});

test("war desire is what the AI really weighed, as `why` tells it on every tick", () => {
  write("three.json", neighbours(["Rome", "Gaul", "Elis"], 14));
  write("eager.rules", "setting war_threshold = -20\nsetting war_council_every = 2\n");
  const game = ["three.json", "--rules", "eager.rules"];
  entente("run", ...game, "--report", "three.html");
  const story = storyIn("three.html");
  const measure = story.annals.measures.find(({ rule }) => rule === "war_desire");
  const outcomes = new Set<string>();
  for (let tick = 1; tick <= 14; ++tick) {
    const { stdout } = attempt(["why", ...game, "--tick", `${tick}`, "--from", "Rome", "--to", "Gaul"]);
    const told = stdout.match(/^Turn \d+: war_desire\(Rome, Gaul\) .*/gm) ?? [];
    const drawn = readingsAt(story, measure, tick).filter(({ us, them }) => us === 0 && them === 1);
    const lines = drawn.map(
      (each) => `Turn ${each.tick}: ${each.summary.replace("war desire", "war_desire(Rome, Gaul)")}.`,
    );
    assert.deepEqual(lines.sort(), [...told].sort(), `tick ${tick}`);
    for (const { summary } of drawn) {
      outcomes.add(summary);
    }
  }
  assert.ok(outcomes.size > 1, [...outcomes].join("\n"));
});

for (const [scenario, ticks] of Object.entries({
  continents: 80,
  empires: 60,
  frontier: 60,
  classic: 120,
  siege: 900,
})) {
  test(`the map, relations and chronicle of ${scenario} are true and can be read`, async (context) => {
    const game = ["run", scenario, "--ticks", `${ticks}`];
    const { events, summary } = entente(...game, "--report", `${scenario}.html`);
    const story = storyIn(`${scenario}.html`);
    const page = await openReport(context, `${scenario}.html`);
    await page.setViewportSize({ width: 1366, height: 680 });
    await page.locator(".power canvas").waitFor();
    await photograph(page, scenario);

    const held = story.holdingsAt(summary.tick);
    for (const { name, holdings } of summary.standings) {
      assert.equal(held[story.factions.findIndex((faction) => faction.name === name)], holdings, name);
    }
    const boxes = await page
      .locator(".realm")
      .evaluateAll((realms) => realms.map((each) => each.getBoundingClientRect().height));
    assert.ok(boxes.filter((height) => height > 24).length >= 2, "realms are larger than their names");

    const cells = await page.locator(".matrix td button").allTextContents();
    assert.ok(new Set(cells).size > 1 && !cells.includes(""), cells.join(" "));

    const told = story.events.filter(({ weight }) => weight >= 0).map(({ text }) => text);
    const said = new Set(events.map(({ text }) => text));
    assert.ok(told.length > 3 && told.every((text) => said.has(text)));
    const wars = events.filter(({ type }) => type === "war_declared");
    assert.equal(
      story.spans.filter(({ kind, from }) => kind === "war" && from > 0).length,
      wars.filter(({ tick }) => tick > 0).length,
    );
  });
}

test("names stay text", async (context) => {
  write("hostile.json", HOSTILE_SCENARIO);
  write("quarrel.rules", QUARREL);
  const { events } = entente("run", "hostile.json", "--rules", "quarrel.rules", "--report", "hostile.html");
  const page = await openReport(context, "hostile.html");
  await assertNamesStayText(page);
  assert.equal(await page.locator("h1").textContent(), HOSTILE_NAMES[0]);
  assert.equal(await page.locator(".why h3").textContent(), events.find(({ type }) => type === "war_declared")?.text);
});

test("a host's own recording, with no map, shows its war, its team and its crisis", async (context) => {
  record("host.jsonl", [
    ...MEETING,
    { command: "impose_team", from: ROME, to: GAUL, together: true },
    ...steps(1, 3),
    { command: "impose_team", from: ROME, to: GAUL, together: false },
    { command: "impose_war", from: ROME, to: GAUL },
    { command: "start", scene: "trouble", arguments: [GAUL] },
    ...steps(4, 9),
  ]);
  entente("replay", "host.jsonl", "--report", "host.html");
  const page = await openReport(context, "host.html");
  await page.locator(".power canvas").waitFor();
  const titles = await page
    .locator(".timeline .span")
    .evaluateAll((spans) => spans.map((span) => span.getAttribute("title")));
  assert.deepEqual([...new Set(titles)].sort(), [
    "Crisis: Gaul, from tick 3 to 5",
    "Team: Rome and Gaul, from tick 0 to 3",
    "War: Rome against Gaul, from tick 4",
  ]);
  assert.deepEqual(await page.locator(".realm-name").allTextContents(), ["Rome", "Gaul"]);
});

test("loading a save in a recording forgets what was undone", () => {
  const replies = attempt(
    ["serve", "crises.rules"],
    [...MEETING, ...steps(1, 2), { command: "save" }].map((each) => `${JSON.stringify(each)}\n`).join(""),
  );
  const save = JSON.parse(replies.stdout.trim().split("\n").at(-1) ?? "").result;
  record("undone.jsonl", [
    ...MEETING,
    ...steps(1, 4),
    { command: "impose_war", from: ROME, to: GAUL },
    ...steps(5, 6),
    { command: "load", save },
    ...steps(3, 5),
  ]);
  entente("replay", "undone.jsonl", "--report", "undone.html");
  const story = storyIn("undone.html");
  assert.deepEqual(story.spans, []);
  assert.equal(story.count("war_declared"), 0);
  assert.deepEqual(
    story.annals.power.map(([tick]) => tick),
    [0, 1, 2, 3, 4, 5],
  );
});

test("a long game is sampled evenly, and keeps its end", () => {
  const crowd = Array.from({ length: 60 }, (_, i) => ({ command: "add_faction", name: `Tribe ${i}` }));
  record("long.jsonl", [...MEETING, ...crowd, ...steps(1, 1001)]);
  entente("replay", "long.jsonl", "--report", "long.html");
  const ticks = storyIn("long.html").annals.power.map(([tick]) => tick);
  const stride = ticks[1] ?? 0;
  assert.ok(stride > 1 && ticks.length > 100);
  assert.deepEqual(ticks, [...ticks.slice(0, -1).map((_, i) => i * stride), 1001]);
});

test("a report replaces only a report", () => {
  const scenario = neighbours(["Rome", "Gaul"], 1);
  const path = write("kept.json", scenario);
  const refused = attempt(["run", "kept.json", "--report", "kept.json"]);
  assert.deepEqual([refused.status, refused.stdout, readFileSync(path, "utf8")], [1, "", scenario]);
  assert.match(refused.stderr, /not a report/);
  assert.match(attempt(["run", "kept.json", "--report", "absent/x.html"]).stderr, /cannot be written/);
  assert.equal(attempt(["run", "kept.json", "--report", "same", "--record", "./same"]).status, 2);
  entente("run", "kept.json", "--report", "again.html");
  entente("run", "kept.json", "--report", "again.html", "--seed", "2");
  assert.equal(storyIn("again.html").annals.seed, "2");
  assert.deepEqual(
    readdirSync(scratch).filter((name) => name.endsWith(".part")),
    [],
  );
});

/** In Vega Strike's format: rows of 30 systems, each with jumps to its neighbours, shared between 11 factions. */
function writeGalaxy(size: number): void {
  const factions = Array.from({ length: 11 }, (_, i) => `<Faction name="house${i}"/>`);
  const systems = Array.from({ length: size }, (_, i) => {
    const jumps = [i % 30 < 29 ? i + 1 : size, i % 2 ? size : i + 30].filter((to) => to < size);
    return `<system name="S${i}"><var name="faction" value="house${Math.floor((i * 11) / size)}"/>
      <var name="xyz" value="${(i % 30) * 10 + (i % 7)} ${Math.floor(i / 30) * 10 + (i % 4)} 0"/>
      <var name="jumps" value="${jumps.map((to) => `Rim/S${to}`).join(" ")}"/></system>`;
  });
  write("factions.xml", `<Factions>${factions.join("")}</Factions>`);
  write("galaxy.xml", `<galaxy><systems><sector name="Rim">${systems.join("")}</sector></systems></galaxy>`);
}

test("a galaxy of 815 systems stays usable", async (context) => {
  writeGalaxy(815);
  entente("import", "vegastrike", "factions.xml", "galaxy.xml", "-o", "galaxy.json");
  entente("run", "galaxy.json", "--rules", "galaxy", "--units", "1000", "--ticks", "40", "--report", "galaxy.html");
  assert.ok(statSync(join(scratch, "galaxy.html")).size < 10e6);
  const page = await openReport(context, "galaxy.html");
  await page.locator(".power canvas").waitFor();
  await photograph(page, "galaxy");
  const cells = await page
    .locator(".realm")
    .evaluateAll((realms) => realms.flatMap((realm) => realm.getAttribute("d")?.match(/M[-\d]/g)).length);
  assert.equal(cells, 815);
  assert.ok((await page.locator("*").count()) < 10_000);
  await page.getByRole("slider").fill("20");
  await page.locator(".matrix td button").first().click();
  await page.locator(".why h3", { hasText: "toward" }).waitFor();
});
