import css from "@eslint/css";
import compat from "eslint-plugin-compat";

import common from "../../games/sdk-js/eslint.config.js";

const PAGE = "host/server/web/page/**";
/** Schools keep old devices. tsconfig.json holds the page to the language and the document of the same year. */
const OLDEST = ["safari 15", "ios_saf 15.0-15.1", "firefox 115", "chrome 94"];
/** Properties that those browsers have in part or with a prefix, or that only tint a control. */
const HARMLESS = ["accent-color", "color-scheme", "outline", "user-select"];

const NODE = ["Buffer", "URL", "clearTimeout", "console", "performance", "process", "setTimeout"];
/** For the functions that tests run in the page. */
const BROWSER = [
  "document",
  "history",
  "location",
  "navigator",
  "requestAnimationFrame",
  "window",
  "Event",
  "getComputedStyle",
];

export default [
  ...common.map((config) => ({ files: ["**/*.js"], ...config })),
  {
    files: [`${PAGE}/*.js`],
    languageOptions: { ecmaVersion: 2022 },
    plugins: { compat },
    settings: { browsers: OLDEST, lintAllEsApis: true },
    rules: {
      "compat/compat": "error",
      "no-restricted-syntax": [
        "error",
        { selector: "StaticBlock", message: "Safari 15 has no static blocks." },
      ],
      // tsc checks the page's names, and knows the browser's.
      "no-undef": "off",
    },
  },
  {
    files: [`${PAGE}/*.css`],
    language: "css/css",
    plugins: { css },
    rules: {
      "css/use-baseline": ["error", { available: 2021, allowProperties: HARMLESS }],
    },
  },
  {
    files: ["tests/browser/**/*.js"],
    languageOptions: {
      globals: Object.fromEntries([...NODE, ...BROWSER].map((name) => [name, "readonly"])),
    },
  },
];
