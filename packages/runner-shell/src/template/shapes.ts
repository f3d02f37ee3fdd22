import type { JsonObject } from "@crystal-tools/contract/runner";
import { switchesOf } from "@crystal-tools/manifest/internal";
import {
  argumentOf,
  type PlaceholderNode,
  resolveSections,
  type Template,
  type TextNode,
  templateNodes,
} from "@crystal-tools/manifest/toml";
import type { Exposure, Origin } from "../roles/flow.ts";
import { findExposures } from "../roles/walk.ts";
import { parseShell } from "../syntax/parse.ts";
import { HOLE, type Hole, type Script } from "../syntax/tree.ts";

const MAX_CACHED = 64;

export interface NamedHole extends Readonly<Hole> {
  readonly name: string;
}

/** A command with one choice of its sections kept. */
export interface Shape {
  /** The text before, between and after the holes. */
  readonly segments: readonly string[];
  readonly holes: readonly NamedHole[];
  /** Missing when the text cannot be read, but has no hole and so runs as written. */
  readonly script?: Script;
}

export type Compiled = Shape | { readonly error: string };

/** A section can open or close quotes, so each choice of sections is read by itself, on first use. */
export class Shapes {
  readonly sections: readonly string[];
  readonly #template: Template;
  readonly #switches: ReturnType<typeof switchesOf>;
  readonly #cache = new Map<string, Compiled>();

  constructor(template: Template) {
    this.#template = template;
    this.#switches = switchesOf([template]);
    this.sections = sectionsOf(template);
  }

  for(args: JsonObject): Compiled {
    const key = [...this.#switches].map(([name, keeps]) => Number(keeps(argumentOf(args, name)))).join("");
    const compiled = this.#cache.get(key) ?? compile(resolveSections(this.#template, args));
    // A map keeps the order of insertion, so the first key is the one used longest ago.
    this.#cache.delete(key);
    this.#cache.set(key, compiled);
    if (this.#cache.size > MAX_CACHED) this.#cache.delete(this.#cache.keys().next().value ?? "");
    return compiled;
  }
}

export function sectionsOf(template: Template): string[] {
  return [...new Set(templateNodes(template).flatMap((node) => (node.kind === "section" ? [node.name] : [])))];
}

function compile(leaves: readonly (TextNode | PlaceholderNode)[]): Compiled {
  const names = leaves.flatMap((leaf) => (leaf.kind === "placeholder" ? [leaf.name] : []));
  const source = leaves.map((leaf) => (leaf.kind === "text" ? leaf.text : HOLE)).join("");
  const parsed = parseShell(source);
  if (names.length === 0) {
    return { segments: [source], holes: [], script: "error" in parsed ? undefined : parsed.script };
  }
  if ("error" in parsed) return parsed;
  return { ...parsed, holes: parsed.holes.map((hole, index) => ({ ...hole, name: names[index] ?? "" })) };
}

/** The role of each value, given the words that each hole gives and the pieces of stdin. */
export function exposuresIn(
  { script }: Shape,
  holes: readonly (readonly Origin[])[],
  stdin: readonly (Origin | string)[],
): Exposure[] {
  const piped = stdin.filter((piece) => typeof piece !== "string");
  if (holes.length === 0 && piped.length === 0) return [];
  if (script) return findExposures(script, holes, stdin);
  return piped.map((origin) => ({ ...origin, role: "program", command: "a command that could not be read" }));
}
