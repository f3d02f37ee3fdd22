import { homedir } from "node:os";
import path from "node:path";
import type { Note } from "@crystal-tools/contract/runner";
import { type Config, MAX_TOML_BYTES } from "@crystal-tools/manifest";
import { realLocation } from "@crystal-tools/policy";
import { absolute, configFile, defaultHome, readBounded, statOf } from "@crystal-tools/store";
import { LoadedSet } from "../catalog/loaded-set.ts";
import { PlannedSet, type PlanningContext } from "../discovery/planned-set.ts";

/** The tools of one `tools.toml`. Each is a set of its own, so that one bad tool costs only itself. */
export interface DynamicTools {
  readonly file: string;
  /** What `sets` were read from, if the file still holds it. */
  readonly content: Buffer | undefined;
  readonly sets: readonly LoadedSet[];
  /** From reading the file, before any runner saw it. */
  readonly notes: readonly Note[];
}

/** The `tools.toml` in use, and every path where a new file would take its place. */
export function dynamicFiles(home: string, config: Config): { file: string; considered: string[] } {
  const { dynamicTools } = config.crystalTools;
  const own = dynamicTools ? absolute(dynamicTools, home) : path.join(home, "tools.toml");
  if (dynamicTools || realLocation(home) !== realLocation(defaultHome())) return { file: own, considered: [own] };
  const opencrabs = path.join(homedir(), ".opencrabs", "tools.toml");
  return { file: !statOf(own) && statOf(opencrabs) ? opencrabs : own, considered: [own, opencrabs] };
}

/** The usual file need not exist, but one that the operator named was probably meant to. */
export function missingDynamicFile(home: string, config: Config): Note[] {
  if (!config.crystalTools.dynamicTools) return [];
  const { file } = dynamicFiles(home, config);
  if (statOf(file)) return [];
  const message = `crystalTools.dynamicTools: There is no file ${file}. Correct the path, or create the file.`;
  return [{ level: "warning", code: "missing-file", message, file: configFile(home) }];
}

export async function loadDynamicTools(
  file: string,
  planning: PlanningContext,
  previous?: { readonly dynamic: DynamicTools | undefined; readonly reopen: "all" | "changed" },
): Promise<DynamicTools> {
  const last = previous?.dynamic?.file === file ? previous.dynamic : undefined;
  const keepLast = (notes: Note[]): DynamicTools => ({ file, content: undefined, sets: last?.sets ?? [], notes });

  const read = readBounded(file, MAX_TOML_BYTES);
  if (read.kind === "missing") return { file, content: undefined, sets: [], notes: [] };
  if (read.kind === "refused") return keepLast([{ level: "error", code: "unreadable", message: read.reason, file }]);
  if (previous?.reopen === "changed" && last?.content?.equals(read.content)) return last;

  const { sets, notes } = await planToml(read.content, file, planning);
  return sets ? { file, content: read.content, sets: sets.map((set) => new LoadedSet(set)), notes } : keepLast(notes);
}

/** Has no `sets` if the file as a whole cannot be read. With `only`, other tools are left out unplanned. */
export async function planToml(
  content: Uint8Array,
  file: string,
  planning: PlanningContext,
  only?: string,
): Promise<{ sets: PlannedSet[] | undefined; notes: Note[] }> {
  const { parseToolsToml } = await import("@crystal-tools/manifest/toml");
  const found: [Note, boolean][] = [];
  const entries = parseToolsToml(content, { file, report: (note, advice) => found.push([note, advice]) });
  const notes = found.splice(0).map(([note]) => note);

  const sets = entries
    ?.filter(({ declaration }) => only === undefined || declaration.name === only)
    .map(({ declaration, settings, description }) => {
      const set = new PlannedSet({ name: declaration.name, source: "dynamic", directory: path.dirname(file), file });
      set.settings = settings;
      set.description = description;
      // The file has one channel for notes. What a tool's own runner reports is kept with that tool.
      set.declaration = {
        ...declaration,
        report(problem) {
          declaration.report(problem);
          for (const [note, advice] of found.splice(0)) set.collect(note, advice);
        },
      };
      return set;
    });
  for (const set of sets ?? []) await set.planWith(planning);
  return { sets, notes };
}
