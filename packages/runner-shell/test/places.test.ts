import fs from "node:fs";
import type { JsonValue } from "@crystal-tools/contract/runner";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BASHES, SHELLS, under } from "./tool-under-test.ts";

const TRICKY = [
  ...Array.from("'\"\\`$ \t\n\r*?[]{}()<>|&;#~!%=-\x01\x7f\x81é日🦀"),
  ..."$(touch ran),`touch ran`,; touch ran;,${WHO},\nEOF\n,\n_END_1_\n,\\n,\\c,\\\n,{{q}}".split(","),
];
const unit = fc.oneof(fc.constantFrom(...TRICKY), fc.string({ unit: "binary", minLength: 1, maxLength: 1 }));
const anyText = fc
  .string({ unit, minLength: 1, maxLength: 24 })
  .map((text) => text.replaceAll("\0", "0"))
  .filter((text) => text !== "");
const RUNS = { numRuns: 10, examples: [[TRICKY.join("")] as [string]] };

/** A command, and what it prints for a value. `show` ends each argument with a NUL. */
type Row = readonly [command: string, printed: (value: string) => string];
const words = (...list: string[]) => list.map((word) => `${word}\0`).join("");

const PLACES: Record<string, Row[]> = {
  "a bare word": [
    ["show {{q}} --key={{q}} {{q}}{{q}} a#{{q}}#b", (v) => words(v, `--key=${v}`, v + v, `a#${v}#b`)],
    ["show \\{{q}} ${{q}} $WHO{{q}} \\\n {{q}} # it's {{q}}", (v) => words(v, `$${v}`, `me${v}`, v)],
    ['x={{q}}; export y={{q}}; show "$x" "$y"', (v) => words(v, v)],
    ["(IFS=e; set -u; show {{q}})", (v) => words(v)],
    ['for x in {{q}} b; do show "$x"; done', (v) => words(v, "b")],
    ["case {{q}} in (other|x) ;; {{q}}) show {{q}};; esac", (v) => words(v)],
    ["case a.txt in {{q}}.*) show glob;; *) show literal; esac", (v) => words(v === "a" ? "glob" : "literal")],
    ["f() { show {{q}}; }; if ! false; then f | cat; fi 2>&1", (v) => words(v)],
  ],
  quotes: [
    [`show '{{q}}' '$a \\{{q}} "b' 'it'\\''s {{q}}'`, (v) => words(v, `$a \\${v} "b`, `it's ${v}`)],
    [
      `show "{{q}}" "'{{q}}' $WHO{{q}} \\"" "C:\\{{q}}" "\${{q}}"`,
      (v) => words(v, `'${v}' me${v} "`, `C:\\${v}`, `$${v}`),
    ],
  ],
  "a here-document": [
    [
      "cat <<EOF\n$WHO \\$ '{{q}}' \"{{q}}\" \\{{q}} ${{q}}\n{{q}}\nEOF",
      (v) => `me $ '${v}' "${v}" \\${v} $${v}\n${v}\n`,
    ],
    ["cat <<'EOF'\n$WHO `x` \\$ \\{{q}} ${{q}} \\\n_END_1_\nEOF", (v) => `$WHO \`x\` \\$ \\${v} $${v} \\\n_END_1_\n`],
    ['cat <<-"A B" | cat; cat <<\\Z\n\t{{q}}\n\tA B\n$x {{q}}\nZ', (v) => `${v}\n$x ${v}\n`],
    ["cat <<-EOF && show {{q}}\n\t{{q}}EOF\n\tEOF", (v) => `${v}EOF\n${words(v)}`],
    ["cat <<'EOF'\nit's $fixed\nEOF\nshow {{q}}", (v) => `it's $fixed\n${words(v)}`],
    ["cat <<EOF\n$(printf '%s.' {{q}} '{{q}}') `printf %s. \"{{q}}\"`\nEOF", (v) => `${v}.${v}. ${v}.\n`],
    ['cat <<EOF\n${none:-{{q}}} ${none:-"{{q}}"}\nEOF', (v) => `${v} ${v}\n`],
    ["show \"$(cat <<'EOF'\n$a {{q}}.\nEOF\n)\"", (v) => words(`$a ${v}.`)],
  ],
  substitutions: [
    [`show "$(printf %s. {{q}} '{{q}}' "$(printf %s. "{{q}}")")"`, (v) => words(`${v}.${v}.${v}..`)],
    [
      'show "`printf %s. {{q}} \'{{q}}\' \\"{{q}}\\" \\$WHO`" "$`printf %s. {{q}} # note`"',
      (v) => words(`${v}.${v}.${v}.me.`, `$${v}.`),
    ],
    ['x=`y=\\`printf %s. {{q}}\\`; printf %s "$y"`; show "$x"', (v) => words(`${v}.`)],
    [`show \${none:-{{q}}} \${none:-'{{q}}'} "\${none:-{{q}}}" "\${WHO:+"{{q}}"}"`, (v) => words(v, v, v, v)],
    [`show "\${none:-'{{q}}'}" "\${a:-\${b:-{{q}}}}"`, (v) => words(`'${v}'`, v)],
    [`x={{q}}end; show "\${x#{{q}}}" "\${x#'{{q}}'}" "\${x##"{{q}}"}"`, () => words("end", "end", "end")],
    ['(: ${unset:={{q}}}; show "$unset")', (v) => words(v)],
  ],
  "the arguments of echo": [["echo .{{q}} '{{q}}' \"{{q}}\"", (v) => `.${v} ${v} ${v}\n`]],
};

const BASH_PLACES: Row[] = [
  ["show $'it\\'s\\t{{q}}\\n{{q}}.' $\"{{q}}\"", (v) => words(`it's\t${v}\n${v}.`, v)],
  ["cat <<< {{q}}; cat <<<'{{q}}'", (v) => `${v}\n${v}\n`],
  ["[[ -z {{q}} || {{q}} == {{q}} && ( x{{q}} =~ ^(x|y) ) ]] && show {{q}}", (v) => words(v)],
  ['a=(x {{q}} # note\n [2]="{{q}}"); a+=({{q}}); show "${a[@]}"', (v) => words("x", v, v, v)],
  ["function g { show {{q}}; }; g; show a &>/dev/null {{q}}", (v) => words(v)],
  ["((show {{q}}) | cat)", (v) => words(v)],
];

/** A function saves a process for each word that is shown. */
const SHOW = `show() { for word; do printf '%s\\0' "$word"; done; }\n`;

/** One command runs every row, and prints a mark after each. */
async function holds(shell: string, rows: Row[]) {
  const { w, tool } = under(shell);
  const subject = await tool(SHOW + rows.map(([command]) => `${command}\nshow '' next-row\n`).join(""));
  await fc.assert(
    fc.asyncProperty(anyText, async (q) => {
      const printed = (await subject.text({ q })).split(words("", "next-row"));
      expect(rows.map(([command], row) => [command, printed[row]])).toEqual(
        rows.map(([command, expected]) => [command, expected(q)]),
      );
      expect(printed.slice(rows.length)).toEqual([""]);
    }),
    RUNS,
  );
  expect(fs.readdirSync(w.workspace)).toEqual(["a.txt"]);
}

/** The words that a command shows for each value of `{{q}}` in turn, from one run of the shell. */
async function showEach(shell: string, command: string, parameter: object, values: JsonValue[]) {
  const names = values.map((_, index) => `q${index}`);
  const commands = names.map((name) => command.replaceAll("{{q}}", `{{${name}}}`));
  const parameters = Object.fromEntries(names.map((name) => [name, parameter]));
  const subject = await under(shell).tool(SHOW + commands.join("\n"), parameters);
  return subject.words(Object.fromEntries(values.map((value, index) => [names[index], value])));
}

describe.each(SHELLS)("under %s", (shell) => {
  test("any text arrives byte for byte in every place", () => holds(shell, Object.values(PLACES).flat()));

  test("any text arrives in a JSON document, which stays valid", async () => {
    const documents = [
      `show '{"s": "<{{q}}>", "who": "me"}'`,
      `show "{\\"s\\": \\"<{{q}}>\\", \\"who\\": \\"$WHO\\"}"`,
      `show '{"s": "<'{{q}}'>", "who": "'"$WHO"'"}'`,
      `show "{\\"s\\": \\"<\${none:-{{q}}}>\\", \\"who\\": \\"me\\"}"`,
      `show "\${none:-{\\"s\\": \\"<{{q}}>\\", \\"who\\": \\"me\\"\\}}"`,
      `x=--data='{"s": "<{{q}}>", "who": "me"}'; show "\${x#--data=}"`,
      `show "$(echo '{"s": "<{{q}}>", "who": "me"}')"`,
      `cat <<EOF; show ''\n{"s": "<{{q}}>",\n "who": "$WHO"}\nEOF`,
      `cat <<-'EOF'; show ''\n\t{"s": "<{{q}}>", "who": "me"}\n\tEOF`,
    ];
    const subject = await under(shell).tool(SHOW + documents.join("\n"));
    const withNul = anyText.map((text) => `${text}\0`);
    await fc.assert(
      fc.asyncProperty(withNul, async (q) => {
        const received = (await subject.words({ q })).map((word) => JSON.parse(word));
        expect(received).toEqual(documents.map(() => ({ s: `<${q}>`, who: "me" })));
      }),
      RUNS,
    );
  });

  test("any items arrive as one word each when split", async () => {
    const items = fc.array(fc.oneof(anyText, fc.constant("")), { maxLength: 5 });
    const values = await fc.sample(items, 25);
    expect(await showEach(shell, "show a {{q}} z", { type: "array", split: true }, values)).toEqual(
      values.flatMap((q) => ["a", ...q, "z"]),
    );
  });

  test("any integer arrives in arithmetic", async () => {
    const values = await fc.sample(fc.integer(), 10);
    expect(await showEach(shell, 'show $(( 1 - {{q}} )) "$((({{q}}) * 2))"', { type: "integer" }, values)).toEqual(
      values.flatMap((q) => [String(1 - q), String(q * 2)]),
    );
  });
});

test.each(BASHES)("any text arrives byte for byte in the forms of %s", (shell) => holds(shell, BASH_PLACES));

describe.runIf(SHELLS.includes("dash"))("a form of bash that dash reads otherwise", () => {
  test.each(["[[ -z x || {{q}} == y ]]", "[[ a > {{q}} ]]", "true &>/dev/null {{q}}; wait"])(
    "neither runs nor writes to the value in %s",
    async (command) => {
      const { w, tool } = under("dash");
      const script = w.write("bin/mark", "#!/bin/sh\n: > ran\n");
      await (await tool(command)).run({ q: script });
      expect([fs.readdirSync(w.workspace), w.read("bin/mark")]).toEqual([["a.txt"], "#!/bin/sh\n: > ran\n"]);
    },
  );

  test("an escaped quote in $'…' does not unquote a later value", async () => {
    const subject = await under("dash").tool(`: $'\\''; show "{{q}}" '{{q}}'`);
    expect(await subject.words({ q: "a  *" })).toEqual(["a  *", "a  *"]);
  });
});
