// Games whose course is fixed by a mod, so that tuning the shipped rules cannot upset a test.
import { HOSTILE_NAMES } from "./browser";

/** Whoever can, declares war on tick 3, for the reasons on lines 2 and 3. */
export const QUARREL = `rule quarrel(us, them)
  old_insult: add 30
  long_march: subtract 12
end

quarrel_now: every 1 ticks for us
  return if tick != 3
  let prey = best them in contacts(us) where not at_war(us, them) by quarrel(us, them)
  declare_war(us, prey) if prey
end

change rule war_allowed
  too_early: veto if tick < 3
  after too_early always: return 0
end

change rule treaty_allowed
  never: veto
end
`;

export function neighbours(names: string[], ticks: number): string {
  return JSON.stringify({
    name: names[0],
    description: names[1],
    ticks,
    factions: names.map((name) => ({ name })),
    regions: names.map((name) => ({
      name: `${name} town`,
      owner: name,
      links: names.filter((other) => other !== name).map((other) => `${other} town`),
    })),
  });
}

export const HOSTILE_SCENARIO = neighbours(HOSTILE_NAMES, 5);
