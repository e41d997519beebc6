import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

const GLOBALS = import.meta.resolve("../ficha_sdk/internal/globals.js");

/** The log of `code`, from a process of its own, as the test runner needs the real globals. */
function logOf(code) {
  const program = `
    import { openLog } from ${JSON.stringify(GLOBALS)};
    try { ${code} } catch (error) { console.log(error.message); }
    openLog({ write: (line) => process.stdout.write(line + "|") });`;
  const options = { encoding: "utf8" };
  return execFileSync(process.execPath, ["--input-type=module", "--eval", program], options);
}

test("console writes a line at a time, and shows values", () => {
  const log = logOf(`console.log("a\\nb", 1n, { at: [1, "x"], seen: new Set([2]) }, null)`);
  assert.equal(log, 'a|b 1 {at: [1, "x"], seen: [2]} null|');
});

test("console cuts a cycle short", () => {
  assert.equal(logOf("const a = []; a.push(a); console.warn(a)"), "[[[[...]]]]|");
});

test("Math.random says what to use instead", () => {
  assert.match(logOf("Math.random()"), /use setup\.rng\(\)/);
});

for (const reading of ["Date.now()", "new Date()", "Date()", "performance.now()"]) {
  test(`${reading} says that there is no clock`, () => {
    assert.match(logOf(reading), /no clock/);
  });
}

test("a given date still works", () => {
  assert.equal(logOf("console.log(new Date(0).getUTCFullYear())"), "1970|");
});
