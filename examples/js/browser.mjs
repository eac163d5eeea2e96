import { loadRuleset, World } from "entente";

// A page has no disk, so a mod's files are given from memory.
/** @type {Record<string, string>} */
const files = {};
for (const path of ["envoy.rules", "text/en.json"]) {
  files[path] = await (await fetch(`../envoy/${path}`)).text();
}
const world = new World(await loadRuleset(["standard", { name: "envoy", files }]), { autoConfirm: true });
const rome = world.addFaction({ name: "Rome" });
const gaul = world.addFaction({ name: "Gaul", controller: "human" });
world.set(gaul, "gold", 100);
world.report("contact", rome, gaul);
world.start("envoy_visit", rome, gaul);

const speech = /** @type {HTMLElement} */ (document.querySelector("#speech"));
const options = /** @type {HTMLElement} */ (document.querySelector("#options"));
const [prompt] = world.prompts(gaul).slice(-1);
speech.textContent = prompt.text;
for (const option of prompt.options) {
  const button = options.appendChild(document.createElement("button"));
  button.textContent = option.text;
  button.disabled = option.dimmed !== "";
  button.onclick = () => {
    world.answer(gaul, prompt.id, option.choice);
    speech.textContent = world.events().findLast((event) => event.type === "speech")?.text ?? "";
    options.replaceChildren();
  };
}
