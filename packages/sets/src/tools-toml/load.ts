import path from "node:path";
import type { Note } from "@crystal-tools/contract/runner";
import { readBounded } from "@crystal-tools/files";
import { MAX_TOML_BYTES } from "@crystal-tools/manifest";
import { claimedSecrets } from "@crystal-tools/manifest/internal";
import type { Installation } from "../sets/installation.ts";
import { PlannedSet, type PlanningContext } from "../sets/planned-set.ts";
import { missingFileNotes } from "./location.ts";

/** The tools of one `tools.toml`. Each is a set of its own, so that one bad tool costs only itself. */
export interface ToolsToml {
  readonly file: string;
  /** What `sets` were read from, if the file still holds it. */
  readonly content?: Buffer;
  readonly sets: readonly PlannedSet[];
  /** From reading the file, before any runner saw it. */
  readonly notes: readonly Note[];
  /** The names that it still plainly gives as secrets, if it cannot be read as a whole. */
  readonly claimedSecrets?: readonly string[];
}

/** A file that cannot be read keeps the tools of `last`. With `reuse`, so does one that has not changed. */
export async function loadToolsToml(
  file: string,
  installation: Installation,
  { last, reuse }: { last?: ToolsToml; reuse?: boolean } = {},
): Promise<ToolsToml> {
  const earlier = last?.file === file ? last : undefined;
  const keepEarlier = (notes: Note[]): ToolsToml => ({ file, sets: earlier?.sets ?? [], notes });

  const read = readBounded(file, MAX_TOML_BYTES);
  if (read.kind === "missing") return { file, sets: [], notes: missingFileNotes(file, installation) };
  if (read.kind === "refused") return keepEarlier([{ level: "error", code: "unreadable", message: read.reason, file }]);
  if (reuse && earlier?.content?.equals(read.content)) return earlier;

  const { sets, notes } = await planToml(read.content, file, installation);
  return sets
    ? { file, content: read.content, sets, notes }
    : { ...keepEarlier(notes), claimedSecrets: claimedSecrets(read.content) };
}

/** Has no `sets` if the file as a whole cannot be read. With `only`, other tools are left out unplanned. */
export async function planToml(
  content: Uint8Array,
  file: string,
  planning: PlanningContext,
  only?: string,
): Promise<{ sets: PlannedSet[] | undefined; notes: Note[] }> {
  const { parseToolsToml } = await import("@crystal-tools/manifest/toml");
  const notes: Note[] = [];
  const advice: Note[] = [];
  const entries = parseToolsToml(content, { file, report: (note, isAdvice) => (isAdvice ? advice : notes).push(note) });
  if (!entries) return { sets: undefined, notes };

  const adviceByTool = Map.groupBy(advice, ({ tool }) => tool);
  const wanted = entries.filter(({ declaration }) => only === undefined || declaration.name === only);
  const sets = await Array.fromAsync(wanted, ({ declaration: { name, fields }, ...entry }) =>
    PlannedSet.create(
      { name, source: "dynamic", directory: path.dirname(file), file },
      { ...entry, fields, advice: adviceByTool.get(name) },
      planning,
    ),
  );
  return { sets, notes };
}
