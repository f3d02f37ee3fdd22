import assert from "node:assert/strict";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { findExposures } from "../../src/roles/walk.ts";
import { parseShell } from "../../src/syntax/parse.ts";
import { HOLE } from "../../src/syntax/tree.ts";

const SEEDS = [
  "show @ '@' \"@ $(cat <<'E' | sh\n@ $x\nE\n)\" # @",
  'for x in @; do case $x in (a|@) f() { env A=@ sh -c "$x @"; };; esac; done 2>&1 &>f @',
  "a[@]=(b @); [[ @ -eq ${y:-`id \\`@\\``} || $'\\'@' ]] && (( $[@] + $((@)) )) <<<\"${z#@}\" <(xargs -I{} @)",
  'cat <<-A <<"B"\n\t{"a": "@", "b": ${b:1:@}}\n\tA\n[@]\nB\nif ! find -exec eval @ \\; ; then ((a) | b); fi',
].map((seed) => seed.replaceAll("@", HOLE));
const FRAGMENTS = [
  HOLE,
  "\n",
  " ",
  ..."' \" ` \\ $ ( ) (( )) ${ } [[ ]] [ ] << <<- # ;; | & = $' E esac done".split(" "),
];

const mutation = fc.tuple(fc.nat(200), fc.nat(6), fc.constantFrom("", ...FRAGMENTS));
const mutated = fc.tuple(fc.constantFrom(...SEEDS), fc.array(mutation, { maxLength: 4 })).map(([seed, mutations]) =>
  mutations.reduce((text, [at, cut, added]) => {
    const start = at % (text.length + 1);
    return text.slice(0, start) + added + text.slice(start + cut);
  }, seed),
);
const assembled = fc.string({ unit: fc.constantFrom(...FRAGMENTS), maxLength: 12 });

/** Reads the text and follows its values. Tells whether it could be read. */
function accountsForEveryHole(source: string) {
  const parsed = parseShell(source);
  if ("error" in parsed) {
    assert.match(parsed.error, /^[a-z][^\0]*$/);
    return false;
  }
  const count = source.split(HOLE).length - 1;
  assert.deepEqual([parsed.holes.length, parsed.segments.length], [count, count + 1]);
  const words = parsed.holes.map(() => [{ name: "q", text: "-c" }]);
  findExposures(parsed.script, words, []);
  return true;
}

test("mutated text is refused with a reason, or has every hole accounted for", async () => {
  expect(SEEDS.map(accountsForEveryHole)).toEqual(SEEDS.map(() => true));
  await fc.assert(
    fc.property(fc.oneof(mutated, assembled), (source) => void accountsForEveryHole(source)),
    { numRuns: 10_000 },
  );
});

// Work that grew with the square of these would not end within the test's time.
test.each([
  ["@ ", true],
  ["a@", true],
  ["'@'", true],
  ['"[@]"', true],
  ["$'@'", true],
  ["a[;", true],
  ["x=$x@;$x;", true],
  ["a @|", false],
  ["env ", true],
  ["eval ", true],
  ["docker sh ", true],
  ["find -exec ", true],
  ["((a) );", true],
  ["cat <<'E'\n@\nE\n", true],
  ["<<E ", true],
  ["\\\n", true],
  ["$(", false],
  ["((", false],
  ["${x:-", false],
  ["f() ", false],
  ["cat <<E\n$(", false],
  ["[[ ", false],
])("%j repeated 60,000 times is read in one pass, or refused", (unit, readable) => {
  expect(accountsForEveryHole(unit.replaceAll("@", HOLE).repeat(60_000))).toBe(readable);
});

test("subshells that look like arithmetic at every depth are not read again without end", () => {
  expect(parseShell(`${"$((".repeat(30)}a${") )".repeat(30)}`)).toEqual({ error: expect.stringMatching(/\( \(/) });
});
