import { readdirSync } from "node:fs";
import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import globals from "globals";
import ts from "typescript-eslint";

/** The folders of `src/`, lowest first. Each may import only from those before it. */
const LAYERS = [
  ...["api", "text", "art", "ui", "share"],
  "table",
  ...["play", "rules", "learn", "review", "online", "box", "analysis", "progress", "site"],
  "pages",
];
const ENTRY = ["App", "main", "routes"];
for (const entry of readdirSync(new URL("src", import.meta.url), { withFileTypes: true }))
  if (entry.isDirectory() && !LAYERS.includes(entry.name)) throw new Error(`Add ${entry.name} to LAYERS.`);

// Unlike no-restricted-imports, a selector also sees `import()`.
const layers = LAYERS.map((layer, index) => {
  const above = [...LAYERS.slice(index + 1), ...ENTRY].join("|");
  const selector = `Literal.source[value=/^(\\.\\.\\u002F)+(${above})\\b/]`;
  const message = `${layer}/ may import only from: ${LAYERS.slice(0, index + 1).join(", ")}.`;
  return {
    files: [`src/${layer}/**/*.{ts,svelte}`],
    rules: { "no-restricted-syntax": ["error", { selector, message }] },
  };
});

export default ts.config(
  { ignores: ["src/api/schema.ts"] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  {
    files: ["**/*.svelte", "**/*.svelte.ts"],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // svelte-check knows the DOM's types; this rule does not.
    rules: { "no-undef": "off" },
  },
  layers,
);
