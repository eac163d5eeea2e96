import js from "@eslint/js";
import typescript from "typescript-eslint";

export default [
  js.configs.recommended,
  ...typescript.configs.recommended,
  // The type checker finds undefined names, and knows each platform's globals.
  { rules: { "no-undef": "off", eqeqeq: "error", curly: "error" } },
];
