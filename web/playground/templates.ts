// What a new file starts as. Each is sound as it stands.

export const STARTER = `# Your mod. It lies over the scenario's rules,
# and adds, replaces or removes things by name.
#
# To try one, select the three lines below,
# press Ctrl+/ and then Run.

# change rule war_allowed
#   too_early: veto if tick < 100
# end

# Or open a shipped file and edit it in place:
# what you change becomes part of this mod.
# Every reason on the right links to its line.
`;

export interface Template {
  kind: string;
  example: string;
  /** The paths at which the engine takes a file for this kind, and that in words. */
  pattern: RegExp;
  rule: string;
  /** `stem` is the file's name without its folder or ending. */
  text: (stem: string) => string;
}

export const TEMPLATES: [Template, ...Template[]] = [
  { kind: "Rules", example: "war.rules", pattern: /\.rules$/, rule: "ends in .rules", text: () => "" },
  {
    kind: "Treaties",
    example: "treaties.xml",
    pattern: /\.xml$/,
    rule: "ends in .xml",
    text: () => "<Treaties>\n</Treaties>\n",
  },
  {
    kind: "Personality",
    example: "pirate.xml",
    pattern: /\.xml$/,
    rule: "ends in .xml",
    text: (stem) => `<factionAI name="${stem.replaceAll("&", "&amp;")}">\n</factionAI>\n`,
  },
  {
    kind: "Wording",
    example: "text/en.json",
    pattern: /^text\/[^/]+\.json$/,
    rule: "is text/LANGUAGE.json",
    text: () => "{\n}\n",
  },
  {
    kind: "Scenario",
    example: "valley.json",
    pattern: /^(?!text\/).*\.json$/,
    rule: "ends in .json, outside text/",
    text: (stem) => `{
  "name": ${JSON.stringify(stem)},
  "rules": ["standard"],
  "ticks": 80,
  "factions": [
    {"name": "North", "personality": "conqueror"},
    {"name": "South", "personality": "merchant"}
  ]
}
`,
  },
  {
    kind: "Test",
    example: "tests/first.test",
    pattern: /^tests\/.*\.test$/,
    rule: "is tests/NAME.test",
    text: () => `faction North
faction South
meet North, South

test "they begin at peace"
  expect not at_war(North, South)
end
`,
  },
];
