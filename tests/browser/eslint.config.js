import common from "../../games/sdk-js/eslint.config.js";

const NODE = ["Buffer", "URL", "clearTimeout", "performance", "process", "setTimeout"];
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
  ...common,
  // tsc checks the page's names, and knows the browser's.
  { files: ["host/server/web/page/**"], rules: { "no-undef": "off" } },
  {
    files: ["tests/browser/**"],
    languageOptions: {
      globals: Object.fromEntries([...NODE, ...BROWSER].map((name) => [name, "readonly"])),
    },
  },
];
