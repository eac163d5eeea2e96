// The game of game.cpp.
import { loadRuleset, World } from "entente";

const rules = await loadRuleset(["standard", "examples/envoy", "tests/bindings/game/muster.rules"]);
let world = new World(rules, { seed: 18446744073709551557n });
const factions = [
  world.addFaction({ name: "Rome", personality: "conqueror" }),
  world.addFaction({ name: "Gaul", controller: "human" }),
  world.addFaction({ name: "Ægypt" }),
  world.addFaction({ name: "Carthage", personality: "guardian" }),
];
const [rome, gaul] = factions;
const latium = world.addRegion({ name: "Latium" });
world.addUnit({ name: "Legion", owner: rome, region: latium });
for (const [i, faction] of factions.entries()) {
  world.set(faction, "gold", 200);
  for (const earlier of factions.slice(0, i)) {
    world.report("contact", earlier, faction);
  }
}

for (let turn = 1; turn <= 40; ++turn) {
  world.setColumn("military", factions, [100 + (turn * 31) / 3, 100, 100 - turn / 7, 100 + turn / 10]);
  world.step(turn);
  if (turn === 2) {
    world.start("envoy_visit", rome, gaul);
    world.start("rally", rome, latium);
    const save = world.save();
    world = new World(rules);
    world.load(save);
  }
  const prompt = world.prompts(gaul).at(-1);
  const option = prompt?.options.find((each) => each.dimmed === "");
  if (prompt && option) {
    world.answer(gaul, prompt.id, option.choice);
  }
  for (const order of world.orders()) {
    try {
      world.confirm(order.id);
    } catch {
      console.log("not confirmed");
    }
  }
  for (const event of world.events()) {
    console.log(`${turn} ${event.type} ${event.text}`);
  }
}
console.log(`hash ${world.hash()}`);
