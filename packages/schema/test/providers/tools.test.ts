import { spawnSync } from "node:child_process";
import path from "node:path";
import { portableSchema, schemaLosses, toolsFor, tooManyTools } from "@crystal-tools/schema/providers";
import * as fc from "fast-check";
import { world } from "test-kit";
import { expect, test } from "vitest";

const PACKAGE = path.resolve(import.meta.dirname, "../..");
const ROOT = path.resolve(PACKAGE, "../..");

const name = fc.constantFrom("a", "b", "type", "items", "constructor", "__proto__");
const type = fc.constantFrom("string", "number", "integer", "boolean", "array", "object", "null");
const scalar = fc.constantFrom("a", "", 1, 1.5, true, null);
const { node } = fc.letrec<{ node: any; child: any }>((tie) => {
  const child = tie("child");
  const list = fc.array(child, { minLength: 1, maxLength: 2 });
  const keywords = {
    type: fc.oneof(type, fc.uniqueArray(type, { minLength: 1, maxLength: 3 })),
    properties: fc.array(fc.tuple(name, child), { maxLength: 3 }).map(Object.fromEntries),
    required: fc.uniqueArray(name, { maxLength: 2 }),
    items: fc.oneof(child, list),
    oneOf: list,
    anyOf: list,
    allOf: list,
    not: child,
    additionalProperties: child,
    $ref: fc.constantFrom("#", "#/$defs/shared"),
    const: scalar,
    enum: fc.uniqueArray(scalar, { minLength: 1 }),
    format: fc.constantFrom("uri", "date-time"),
    description: fc.constant("Words."),
    minimum: fc.nat(),
    minLength: fc.nat(),
    maxItems: fc.nat(),
    multipleOf: fc.constant(2),
  };
  const keyword = fc.oneof(...Object.entries(keywords).map(([key, value]) => fc.tuple(fc.constant(key), value)));
  return {
    node: fc.array(keyword, { maxLength: 5 }).map(Object.fromEntries),
    child: fc.oneof({ maxDepth: 3 }, fc.boolean(), fc.record({ type }), { arbitrary: tie("node"), weight: 4 }),
  };
});
const schema = fc.tuple(node, node).map(([root, shared]) => ({ ...root, type: "object", $defs: { shared } }));

const geminiNodes = (at: any): any[] => [
  at,
  ...[...Object.values(at.properties ?? {}), ...(at.items ? [at.items] : [])].flatMap(geminiNodes),
];

test("any schema keeps its declared properties under a plain root, and is not changed", async () => {
  await fc.assert(
    fc.property(schema, (given) => {
      const before = JSON.stringify(given);
      const branches = [given.oneOf, given.anyOf, given.allOf].flat();
      const declared = [given, ...branches].flatMap((part) => Object.keys(part?.properties ?? {}));
      const gemini: any = toolsFor("gemini", [{ name: "t", description: "", schema: given }])[0]?.parameters;
      for (const result of [portableSchema(given), gemini]) {
        expect(result.type).toBe("object");
        expect(Object.keys(result.properties)).toEqual(expect.arrayContaining(declared));
        expect(Object.keys(result).filter((key) => /^(one|any|all)Of$|^\$ref$|^not$|^enum$/.test(key))).toEqual([]);
      }
      for (const each of geminiNodes(gemini)) {
        expect(each.type).toMatch(/^(string|number|integer|boolean|array|object)$/);
        expect("items" in each).toBe(each.type === "array");
      }
      if (given.oneOf) expect(schemaLosses(given).join()).toContain("oneOf");
      expect(JSON.stringify(given)).toBe(before);
    }),
    { numRuns: 500 },
  );
});

test("a list is too long only past its provider's limit", () => {
  const atTheLimit = [tooManyTools("openai", 128), tooManyTools("gemini", 512), tooManyTools("anthropic", 9999)];
  expect(atTheLimit.filter(Boolean)).toEqual([]);
  expect(tooManyTools("openai", 129)).toMatch(/129 tools.*128/);
});

test("an unknown provider is a mistake that names the known ones", () => {
  expect(() => toolsFor("constructor" as any, [])).toThrow("openai, anthropic, gemini");
});

test("the lists, and their declared types, type-check against each provider's own SDK", async () => {
  const definitions = (await fc.sample(schema, 60)).map((given) => ({
    name: "t",
    description: "A tool.",
    schema: given,
  }));
  const literal = (provider: any) => JSON.stringify(toolsFor(provider, definitions));
  const w = world();
  w.link("node_modules", path.join(PACKAGE, "node_modules"));
  w.write("package.json", { type: "module" });
  w.write("tsconfig.json", {
    extends: path.join(ROOT, "tsconfig.json"),
    compilerOptions: { typeRoots: [path.join(ROOT, "node_modules/@types")] },
    include: ["check.ts"],
  });
  w.write(
    "check.ts",
    `import type Anthropic from "@anthropic-ai/sdk";
import type { FunctionDeclaration, Schema, Type } from "@google/genai";
import type OpenAI from "openai";
import { toolsFor } from ${JSON.stringify(path.join(PACKAGE, "src/providers/index.ts"))};

toolsFor("openai", []) satisfies OpenAI.ChatCompletionFunctionTool[];
toolsFor("anthropic", []) satisfies Anthropic.Tool[];
toolsFor("gemini", []) satisfies FunctionDeclaration[];

// Schema as JSON may spell it: a type in lower case, and a 64-bit count as a number.
type Count = Extract<keyof Schema, \`\${"min" | "max"}\${"Items" | "Length" | "Properties"}\`>;
interface Sent extends Omit<Schema, Count | "type" | "items" | "properties">, Partial<Record<Count, number>> {
  type: Lowercase<\`\${Type}\`>;
  items?: Sent;
  properties?: Record<string, Sent>;
}
type Declaration = Omit<FunctionDeclaration, "parameters"> & { parameters: Sent };

(${literal("openai")}) satisfies OpenAI.ChatCompletionFunctionTool[];
(${literal("anthropic")}) satisfies Anthropic.Tool[];
(${literal("gemini").replace(/"(constructor|__proto__)"/g, '"$1_"')}) satisfies Declaration[];
// @ts-expect-error The check can fail.
({ parameters: { type: "object", properties: { a: { type: "string", const: "a" } } } }) satisfies Declaration;
`,
  );
  const tsc = spawnSync(path.join(ROOT, "node_modules/.bin/tsc"), ["-p", w.root], { encoding: "utf8" });
  expect(tsc.stdout + tsc.stderr).toBe("");
  expect(tsc.status).toBe(0);
});
