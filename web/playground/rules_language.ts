// Highlighting, from the same grammar that desktop editors use.
import { HighlightStyle, StreamLanguage } from "@codemirror/language";
import { tags } from "@lezer/highlight";
import grammar from "../../editors/vscode/rules.tmLanguage.json";

const TOKENS_BY_SCOPE: [scope: string, token: string][] = [
  ["comment", "comment"],
  ["string", "string"],
  ["entity.name.tag", "labelName"],
  ["entity.name.function", "variableName.function"],
  ["support.function", "variableName.function"],
  ["support.type", "typeName"],
  ["keyword.operator.entente", "operator"],
  ["keyword", "keyword"],
  ["storage", "keyword"],
  ["constant.other", "string"],
  ["constant", "number"],
];

const PATTERNS = grammar.patterns.map(({ name, match }) => ({
  pattern: new RegExp(match, "y"),
  token: TOKENS_BY_SCOPE.find(([scope]) => name.startsWith(scope))?.[1] ?? null,
}));

export const rulesLanguage = StreamLanguage.define({
  languageData: { commentTokens: { line: "#" } },
  token(stream) {
    for (const { pattern, token } of PATTERNS) {
      pattern.lastIndex = stream.pos;
      if (pattern.test(stream.string)) {
        stream.pos = pattern.lastIndex;
        return token;
      }
    }
    stream.match(/^(\w+|.)/);
    return null;
  },
});

export const colours = HighlightStyle.define([
  { tag: tags.comment, class: "syntax-comment" },
  { tag: [tags.keyword, tags.tagName], class: "syntax-keyword" },
  { tag: [tags.string, tags.attributeValue], class: "syntax-string" },
  { tag: [tags.labelName, tags.attributeName, tags.propertyName], class: "syntax-label" },
  { tag: [tags.function(tags.variableName), tags.typeName], class: "syntax-function" },
  { tag: [tags.number, tags.bool, tags.null], class: "syntax-number" },
]);
