import type { Note } from "@crystal-tools/contract/runner";
import { type Config, didYouMean } from "@crystal-tools/manifest";
import { howToRename, RESERVED_NAMES } from "@crystal-tools/sets/internal";
import type { ContributedTool } from "../api/catalog.ts";
import type { LoadedSet } from "./loaded-set.ts";
import { builtinTool, type LoadedTool, ownerOf, toolsOfSet } from "./loaded-tool.ts";

const MAX_TOOLS = 10_000;

export interface Composition {
  readonly contributed?: readonly ContributedTool[];
  /** In catalog order. */
  readonly sets: readonly LoadedSet[];
  readonly config: Config;
  readonly disabledTools?: readonly string[];
  readonly images?: boolean;
}

/** The tools by name, in catalog order. The earlier of two keeps the name, and a note says what was left out. */
export function compose(parts: Composition): { tools: Map<string, LoadedTool>; notes: Note[] } {
  const { contributed = [], disabledTools = [], images = true } = parts;
  const withRole = (role: ContributedTool["role"]): LoadedTool[] =>
    contributed.filter((tool) => tool.role === role).map(builtinTool);
  const [builtins, skills] = [withRole("builtin"), withRole("skill")];
  const others = [...withRole("plugin"), ...parts.sets.flatMap((set) => toolsOfSet(set, parts.config))];
  const privileged = new Set([...builtins, ...skills]);
  const offered = [...builtins, ...others, ...skills];

  const tools = new Map<string, LoadedTool>();
  const notes: Note[] = [];
  let overLimit = 0;
  for (const loaded of offered) {
    const { name } = loaded.entry;
    const holder = tools.get(name);
    if (RESERVED_NAMES.has(name) && !privileged.has(loaded)) {
      notes.push(omission(loaded, "reserved-name", `"${name}" is reserved for a built-in tool`));
    } else if (disabledTools.includes(name) || (loaded.tool.needsImages && !images)) continue;
    else if (holder) {
      notes.push(omission(loaded, "duplicate-name", `"${name}" is already a tool of ${ownerOf(holder.entry)}`));
    } else if (loaded.set && tools.size + skills.length >= MAX_TOOLS) overLimit++;
    else tools.set(name, loaded);
  }
  if (overLimit > 0) {
    const message = `A catalog holds at most 10,000 tools, so the last ${overLimit} are omitted. Disable some sets.`;
    notes.push({ level: "error", code: "too-many-tools", message });
  }
  notes.push(...disabledTools.flatMap((name) => mistypedDisabled(name, offered)));
  return { tools, notes };
}

/** One command line may serve workspaces that lack the tool, so only a near miss is worth a note. */
function mistypedDisabled(name: string, offered: readonly LoadedTool[]): Note[] {
  const names = new Set([...offered.map(({ entry }) => entry.name), ...RESERVED_NAMES]);
  const suggestion = names.has(name) ? "" : didYouMean(name, names);
  const message = `There is no tool named "${name}" to disable.${suggestion}`;
  return suggestion ? [{ level: "warning", code: "unknown-tool", message }] : [];
}

function omission({ entry, tool, set }: LoadedTool, code: string, why: string): Note {
  const problem = {
    level: "error",
    code,
    message: `${why}, so this one is omitted. ${howToRename(set?.planned.plan)}`,
    tool: entry.name,
  } as const;
  if (!set) return problem;
  return set.planned.locate({ ...problem, at: set.planned.origin.format === "tools.toml" ? ["name"] : tool.at });
}
