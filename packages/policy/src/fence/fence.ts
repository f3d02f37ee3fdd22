import { homedir } from "node:os";
import path from "node:path";
import type { Finding } from "@crystal-tools/contract/runner";
import { fold, isInside, messageOf, Pacer, realLocation, selfAndAncestors } from "@crystal-tools/files";
import { privilegedPlaces, whereItLeads } from "./landmarks.ts";
import { type Layout, View } from "./view.ts";

export interface FenceOptions {
  readonly workspace: string;
  /** Where tools and settings live. `~/.crystal` by default. */
  readonly home?: string;
  /** Other files and folders that define tools, such as a linked set or the `tools.toml`. */
  readonly toolPaths?: readonly string[];
  /** More of those, which may change while the fence is in use. It gives real locations, and is asked each time. */
  readonly currentToolPaths?: () => readonly string[];
  /**
   * Whether an absolute path, as resolved or as written, counts as a credential path besides the usual ones. No answer
   * is kept, and a sandbox asks about thousands of paths, so it should not read the disk.
   */
  readonly isProtected?: (path: string) => boolean;
  /** The absolute paths at or below which `isProtected` holds, where known. A sandbox looks there at any depth. */
  readonly protectedBases?: () => readonly string[];
}

export interface JudgedPath {
  /** Absolute and free of symlinks. This is the path to hand on. */
  readonly path: string;
  readonly outside: boolean;
  /** It defines tools or runs code later. */
  readonly privileged: boolean;
  readonly credential: boolean;
  /** One for each of the three that holds. None for an ordinary path. */
  readonly findings: readonly Finding[];
}

export interface Fence {
  /** Absolute, with symlinks resolved. */
  readonly workspace: string;
  /**
   * Judges a path by the disk as it is now. It may be relative to the workspace or start with `~`.
   * `invalid` completes a sentence about a path that leads nowhere.
   */
  judge(path: string, options?: { readonly follow?: boolean }): JudgedPath | { readonly invalid: string };
}

const layouts = new WeakMap<Fence, Layout>();

export function createFence(options: FenceOptions): Fence {
  const workspace = realLocation(path.resolve(options.workspace));
  let toolPaths: ReadonlyMap<string, string> | undefined;
  const layout: Layout = {
    workspace,
    home: path.resolve(options.home ?? path.join(homedir(), ".crystal")),
    toolPaths() {
      toolPaths ??= outermost(options.toolPaths ?? []);
      return toolPaths;
    },
    privilegedPlaces: privilegedPlaces(workspace, options.currentToolPaths),
    isProtected: options.isProtected,
    protectedBases: options.protectedBases ?? (() => []),
  };
  const fence: Fence = {
    workspace,
    judge: (written, how) => orRefused(() => judge(new View(layout), written, how?.follow)),
  };
  layouts.set(fence, layout);
  return fence;
}

/** Most sets lie in one folder that is a tool path itself, so a thousand of them come down to a few. */
function outermost(paths: readonly string[]): Map<string, string> {
  const located = paths.map((file) => whereItLeads(path.parse(file).root, file));
  const all = new Map(located.map((real) => [fold(real), real]));
  const reals = new Set(all.values());
  const isNested = (real: string): boolean => selfAndAncestors(real).some((folder, up) => up > 0 && reals.has(folder));
  return new Map([...all].filter(([, real]) => !isNested(real)));
}

export function hasLayout(fence: Fence): boolean {
  return layouts.has(fence);
}

export function layoutOf(fence: Fence): Layout {
  const layout = layouts.get(fence);
  if (!layout) throw new TypeError("This needs a fence that createFence made.");
  return layout;
}

/** Judges each path as `fence.judge` would, at less cost, and lets other work run every few milliseconds. */
export async function judgeAll(fence: Fence, paths: readonly string[]): Promise<ReturnType<Fence["judge"]>[]> {
  const judged: ReturnType<Fence["judge"]>[] = [];
  const pacer = new Pacer();
  let view = new View(layoutOf(fence));
  for (const written of paths) {
    if (pacer.isDue) {
      await pacer.pause();
      view = new View(view.layout);
    }
    judged.push(orRefused(() => judge(view, written)));
  }
  return judged;
}

/** A path that cannot be judged, as when git's settings cannot be read, is refused for as long as that lasts. */
export function orRefused<T>(judgement: () => T): T | { readonly invalid: string } {
  try {
    return judgement();
  } catch (error) {
    return { invalid: `cannot be checked (${messageOf(error)})` };
  }
}

function judge(view: View, written: string, follow?: boolean): ReturnType<Fence["judge"]> {
  const rated = view.rate(written, follow);
  if ("invalid" in rated) return rated;
  const { path: file, privileged, credential } = rated;
  const outside = !isInside(view.layout.workspace, file);

  const findings: Finding[] = [];
  if (outside) findings.push({ authority: "outsideWorkspace", reason: `${file} is outside the workspace.` });
  if (privileged) {
    findings.push({ risk: "privileged", requirePrompt: true, reason: `${file} defines tools or runs code later.` });
  }
  if (credential) {
    const reason = `${file} is a credential path, or was reached by one.`;
    findings.push({ risk: "forbidden", authority: "privilegedEscalation", requirePrompt: true, reason });
  }
  return { path: file, outside, privileged, credential, findings };
}
