import js from "@eslint/js";
import globals from "globals";

const rules = { ...js.configs.recommended.rules, eqeqeq: "error", "prefer-const": "error", "no-var": "error" };

export default [
  {
    // Plain scripts, because a page that was opened from disk may not load modules.
    files: ["templates/site/assets/*.js", "src/publish/site/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
    rules: { ...rules, strict: ["error", "global"] },
  },
  {
    files: ["tests/browser/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules,
  },
];
