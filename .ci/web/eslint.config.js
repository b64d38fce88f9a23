import js from "@eslint/js";
import globals from "globals";

/* Users' text goes into a page only as text. */
const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML", "write"];

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-restricted-properties": [
        "error",
        ...markup.map((property) => ({ property, allowObjects: ["pipe", "response"] })),
      ],
      "no-unused-vars": ["error", { caughtErrors: "none" }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  /* A television's browser may be no newer than 2018. */
  { files: ["ui/web/*.js"], languageOptions: { ecmaVersion: 2018, globals: globals.browser } },
  {
    files: ["tests/web/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
