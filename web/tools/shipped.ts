import { readdirSync, readFileSync } from "node:fs";
import { isRuleFile, type Shipped } from "../playground/workspace";

/** The rulesets and scenarios that the engine holds, by the paths that it shows for them. */
export function readShipped(): Shipped {
  const list = (folder: string): string[] => readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  const rules = list("rulesets").filter((path) => isRuleFile(path.replace(/^[^/]*\/?/, "")));
  const scenarios = readdirSync("scenarios")
    .filter((path) => path.endsWith(".json"))
    .sort();
  return Object.fromEntries([
    ...rules.map((path) => [path, readFileSync(`rulesets/${path}`, "utf8")]),
    ...scenarios.map((path) => [`scenarios/${path}`, readFileSync(`scenarios/${path}`, "utf8")]),
  ]);
}
