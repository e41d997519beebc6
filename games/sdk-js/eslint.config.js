import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    // A built game has no other global beyond the language's own.
    languageOptions: { globals: { console: "readonly" } },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      eqeqeq: "error",
      // A method keeps the parameters of the one that it overrides.
      "no-unused-vars": ["error", { args: "none" }],
      "no-var": "error",
      "object-shorthand": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["**/*.test.js"],
    languageOptions: { globals: { process: "readonly" } },
  },
];
