// The game of game.cpp, through `entente serve`.
import { Server } from "../server.mjs";

const layers = ["standard", "examples/envoy", "tests/bindings/game/muster.rules"];
const server = new Server([...layers, "--seed", "18446744073709551557"]);
const factions = [
  await server.ask("add_faction", { name: "Rome", personality: "conqueror" }),
  await server.ask("add_faction", { name: "Gaul", controller: "human" }),
  await server.ask("add_faction", { name: "Ægypt" }),
  await server.ask("add_faction", { name: "Carthage", personality: "guardian" }),
];
const [rome, gaul] = factions;
const latium = await server.ask("add_region", { name: "Latium" });
await server.ask("add_unit", { name: "Legion", owner: rome, region: latium });
for (const [i, faction] of factions.entries()) {
  await server.ask("set", { subject: faction, field: "gold", value: 200 });
  for (const earlier of factions.slice(0, i)) {
    await server.ask("report", { name: "contact", arguments: [earlier, faction] });
  }
}

for (let tick = 1; tick <= 40; ++tick) {
  const values = [100 + (tick * 31) / 3, 100, 100 - tick / 7, 100 + tick / 10];
  await server.ask("set_column", { field: "military", subjects: factions, values });
  await server.ask("step", { tick });
  if (tick === 2) {
    await server.ask("start", { scene: "envoy_visit", arguments: [rome, gaul] });
    await server.ask("start", { scene: "rally", arguments: [rome, latium] });
    const save = await server.ask("save");
    await server.ask("new_world");
    await server.ask("load", { save });
  }
  const prompt = (await server.ask("prompts", { viewer: gaul })).at(-1);
  for (const option of prompt?.options ?? []) {
    if (option.dimmed === "") {
      await server.ask("answer", { issuer: gaul, prompt: prompt.id, choice: option.choice });
      break;
    }
  }
  for (const order of await server.ask("orders")) {
    if ((await server.outcome("confirm", { order: order.id })) !== "ok") {
      console.log("not confirmed");
    }
  }
  for (const event of await server.ask("events", { language: "en" })) {
    console.log(`${tick} ${event.type} ${event.text}`);
  }
}
console.log(`hash ${await server.ask("hash")}`);
await server.close();
