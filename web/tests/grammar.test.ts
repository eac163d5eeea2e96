// The TextMate grammar, run by the library that VS Code runs it with.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";
import { readShipped } from "../tools/shipped";

const PATH = "editors/vscode/rules.tmLanguage.json";

await oniguruma.loadWASM(readFileSync("web/node_modules/vscode-oniguruma/release/onig.wasm"));
const grammar = await new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async () => textmate.parseRawGrammar(readFileSync(PATH, "utf8"), PATH),
}).loadGrammar("source.entente");

/** Each token that has a scope, as `text=scope`. */
function scopes(line: string): string[] {
  return (grammar?.tokenizeLine(line, textmate.INITIAL).tokens ?? []).flatMap(
    ({ startIndex, endIndex, scopes: [, scope] }) =>
      scope ? `${line.slice(startIndex, endIndex).trim()}=${scope.split(".").slice(0, 2).join(".")}` : [],
  );
}

test("each part of the language gets its scope", () => {
  const cases: Record<string, string[]> = {
    'secret state pair "a # b" # why': [
      "secret state pair=storage.type",
      '"a # b"=string.quoted',
      "# why=comment.line",
    ],
    "rule fear(us) -> bool": ["rule=storage.type", "fear=entity.name", "->=keyword.operator", "bool=support.type"],
    "  odds(x): add min(1.5, us.end)": [
      "odds=entity.name",
      "add=keyword.other",
      "min=support.function",
      "1.5=constant.numeric",
      "end=variable.other",
    ],
    "beat: every gap ticks for us": [
      "beat=entity.name",
      "every=keyword.control",
      "ticks=keyword.control",
      "for=keyword.control",
    ],
    "  say them HELLO if not none": [
      "say=keyword.control",
      "HELLO=constant.other",
      "if=keyword.control",
      "not=keyword.operator",
      "none=constant.language",
    ],
    "  first x in last": ["first=keyword.other", "in=keyword.operator"],
    "  ending2 iffy": [],
    "optional feature leagues needs credit": ["optional feature=storage.type", "needs=keyword.control"],
    "private temporary state faction in league is_member": ["private temporary state faction in league=storage.type"],
    "extend enum goal": ["extend enum=storage.type"],
    "without tribute": ["without=storage.type"],
    "secret entity plot": ["secret entity=storage.type"],
    "  hide unless x": ["hide=keyword.control", "unless=keyword.control"],
    "  barred: require x": ["barred=entity.name", "require=keyword.other"],
    "  drop find plot(x)": ["drop=keyword.control", "find=keyword.control", "plot=entity.name"],
    "  finally": ["finally=keyword.control"],
    "  wait 3 turns": ["wait=keyword.control", "3=constant.numeric", "turns=keyword.control"],
    "  least n in range(a, b)": ["least=keyword.other", "in=keyword.operator", "range=support.function"],
    "  new, find, act, hide, turns": [],
  };
  for (const [line, expected] of Object.entries(cases)) {
    assert.deepEqual(scopes(line), expected, line);
  }
});

test("every declaration in the shipped rulesets begins with a keyword or a label", () => {
  const headings = Object.entries(readShipped())
    .filter(([path]) => path.endsWith(".rules"))
    .flatMap(([, text]) => text.match(/^\w.*/gm) ?? []);
  assert.ok(headings.length > 500);
  assert.deepEqual(
    headings.filter(
      (line) =>
        !scopes(line).some(
          (token, i) =>
            i === 0 && line.startsWith(token.split("=")[0] ?? "") && /=(storage|keyword\.control|entity)/.test(token),
        ),
    ),
    [],
  );
});
