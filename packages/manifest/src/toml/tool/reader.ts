import type { Declaration, FieldPath } from "@crystal-tools/contract/runner";
import { didYouMean } from "@crystal-tools/schema";
import { Fields } from "../../fields.ts";
import { type HttpTemplate, parseTemplate, type Template } from "../template/parse.ts";
import { switchesOf, templateNodes } from "../template/sections.ts";
import { normalizeArguments, placeholderValues } from "./normalize.ts";
import { impliedParameter, readParameters } from "./parameters.ts";
import { readRateLimit } from "./rate-limit.ts";
import { acceptedSchema, advertisedSchema } from "./schema.ts";
import type { DynamicTool, Parameter } from "./types.ts";

const COMMON_KEYS = ["description", "params", "rate_limit"] as const;
/** Suggestions compare each undeclared name with each declared one. */
const MOST_COMPARISONS = 1000;

/** Reads what the tools of every executor have. Parse the executor's templates with it, then call `finish`. */
export class ToolReader<Key extends string> {
  readonly fields: Fields<Key | (typeof COMMON_KEYS)[number]>;
  readonly #name: string;
  readonly #declared: ReadonlyMap<string, Parameter>;
  readonly #implied = new Map<string, { readonly at: FieldPath; opensSection: boolean }>();
  readonly #templates: HttpTemplate[] = [];

  constructor(declaration: Declaration, keys: readonly Key[]) {
    this.fields = new Fields(declaration, [...COMMON_KEYS, ...keys]);
    this.#name = declaration.name;
    this.#declared = readParameters(this.fields);
  }

  /** Gives nothing if there is no source, or after reporting its fault. `env` reads `{{env.NAME}}` too. */
  template(at: FieldPath, source: string | undefined): Template | undefined;
  template(at: FieldPath, source: string | undefined, options: { env: true }): HttpTemplate | undefined;
  template(at: FieldPath, source: string | undefined, options?: { env: true }): HttpTemplate | undefined {
    if (source === undefined) return undefined;
    const isUntyped = (name: string): boolean => !this.#declared.has(name) || !!this.#declared.get(name)?.isUntyped;
    const parsed = parseTemplate(source, { ...options, declared: this.#declared, isUntyped });
    if ("error" in parsed) return this.fields.error(at, "bad-template", parsed.error);

    for (const node of templateNodes(parsed.template)) {
      if (node.kind === "text") this.#adviseOnText(at, node.text);
      else if (node.kind !== "env" && !this.#declared.has(node.name)) {
        const use = this.#implied.get(node.name) ?? { at, opensSection: false };
        use.opensSection ||= node.kind === "section";
        this.#implied.set(node.name, use);
      }
    }
    this.#templates.push(parsed.template);
    return parsed.template;
  }

  /** Takes back names that the templates so far hold only where they mean nothing. */
  ignore(names: Iterable<string>): void {
    for (const name of names) if (!this.#implied.get(name)?.opensSection) this.#implied.delete(name);
  }

  /** Gives nothing if any error was reported. */
  finish(): DynamicTool | undefined {
    this.fields.require("description", "Add one that tells a model what the tool does.");
    const description = this.fields.string("description") ?? "";
    const rateLimit = readRateLimit(this.fields);
    const fix = "Ignored. To fence a path, give its [[tools.params]] path = true.";
    this.fields.adviseAgainst(["pathArguments"], "no-protection", fix);
    if (this.fields.failed) return undefined;

    const parameters = [...this.#declared.values(), ...this.#impliedParameters()];
    const definition = { name: this.#name, description, schema: advertisedSchema(parameters) };
    const pathArguments = parameters.filter(({ path }) => path).map(({ name }) => name);
    return {
      parameters,
      placeholderValues: (args) => placeholderValues(parameters, args),
      planned: { ...definition, pathArguments },
      common: {
        definition,
        acceptedSchema: acceptedSchema(parameters),
        pathArguments,
        switches: switchesOf(this.#templates),
        rateLimit,
        exactIntegers: true,
        normalize: (args) => normalizeArguments(parameters, args),
      },
    };
  }

  #impliedParameters(): Parameter[] {
    const candidates = this.#declared.size * this.#implied.size <= MOST_COMPARISONS ? [...this.#declared.keys()] : [];
    return [...this.#implied].map(([name, { at, opensSection }]) => {
      const hint = didYouMean(name, candidates);
      const kind = opensSection ? "an optional" : "a required";
      const message = `No [[tools.params]] declares {{${name}}}, so it is ${kind} string.${hint || " Declare it."}`;
      this.fields.report({ level: "advice", code: "undeclared-parameter", message, at });
      return impliedParameter(name, !opensSection);
    });
  }

  /** Points out text that was probably meant to be replaced. */
  #adviseOnText(at: FieldPath, text: string): void {
    for (const [tag, inner = ""] of text.matchAll(/\{\{([^{}]+)\}\}/g)) {
      const word = inner.trim();
      const fix = this.#declared.has(word)
        ? `For the parameter, write {{${word}}} without spaces.`
        : /^env\.\w+$/.test(word) && "Only an HTTP tool reads {{env.NAME}}, without spaces. A command has $NAME.";
      if (fix) {
        this.fields.report({ level: "advice", code: "literal-tag", message: `${tag} stays as it is. ${fix}`, at });
      }
    }
  }
}
