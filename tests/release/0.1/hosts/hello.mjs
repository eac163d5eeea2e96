// Rome's envoy visits the player, who saves the game, loads it again, and answers. Run it from the project's root.
import { loadRuleset, World } from "entente";

const rules = await loadRuleset(["standard", "examples/envoy"]);
let world = new World(rules, { seed: 42, autoConfirm: true });
const rome = world.addFaction({ name: "Rome" });
const gaul = world.addFaction({ name: "Gaul", controller: "human" });
world.set(gaul, "gold", 100);
world.report("contact", rome, gaul);
world.step(1);
world.start("envoy_visit", rome, gaul);

// A save holds the conversation, and ids outlive it.
const save = world.save();
world.dispose();
world = new World(rules);
world.load(save);

const [prompt] = world.prompts(gaul).slice(-1);
console.log(prompt.text);
for (const option of prompt.options) {
  console.log(`  - ${option.text}`);
}
world.answer(gaul, prompt.id, prompt.options[0].choice);

for (const event of world.events()) {
  if (event.type === "speech") {
    console.log(event.text);
  }
}
console.log(`Gaul has ${world.get(gaul, "gold")} gold.`);
console.log(`hash ${world.hash()}`);
