import type { JsonObject } from "@crystal-tools/contract/runner";
import { resolveSections, type Template } from "@crystal-tools/manifest/toml";
import type { Exposure, Origin } from "../roles/flow.ts";
import { findExposures } from "../roles/walk.ts";
import { parseShell } from "../syntax/parse.ts";
import { HOLE, type Hole, type Script } from "../syntax/tree.ts";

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

/** A section can open or close quotes, so the command is read with just the sections that these arguments keep. */
export function shapeOf(command: Template, args: JsonObject): Shape | { readonly error: string } {
  const leaves = resolveSections(command, args);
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
