import { realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { expandTilde, realLocation, statOf } from "@crystal-tools/files";
import { mainCheckoutOf } from "@crystal-tools/policy";
import { HostError } from "./errors.ts";

export type SetTree = "home" | "project";

/** Where a tool comes from. Whatever an embedder contributes is `builtin`. */
export type ToolSource = "builtin" | "home" | "project" | "dynamic";

export interface Places {
  readonly home: string;
  /** Free of symlinks. */
  readonly workspace: string;
  /** Holds each set's global data directory. */
  readonly globalData: string;
  /** @internal Holds each set's project data directory, for a run that must leave nothing in the workspace. */
  readonly projectData?: string;
}

export function resolvePlaces(options: {
  readonly home?: string;
  readonly workspace: string;
  readonly dataDirectory?: string;
}): Places {
  const home = absolute(options.home || process.env.CRYSTAL_HOME || defaultHome());
  if (statOf(home)?.isDirectory() === false) {
    throw new HostError("not-found", `The home ${home} is not a folder. Name the folder that holds tools/.`);
  }
  const workspace = absolute(options.workspace);
  const data = options.dataDirectory ? absolute(options.dataDirectory) : path.join(home, "data");
  try {
    if (!statSync(workspace).isDirectory()) throw new Error("not a folder");
    return { home, workspace: realpathSync.native(workspace), globalData: path.join(data, "tools") };
  } catch (cause) {
    throw new HostError("not-found", `The workspace ${workspace} is not a folder. Name one that exists.`, { cause });
  }
}

/** @internal */
export function defaultHome(): string {
  return path.join(homedir(), ".crystal");
}

/** Expands `~` too, because paths in a client's or our own configuration pass through no shell. */
export function absolute(file: string, base = "."): string {
  return path.resolve(base, expandTilde(file));
}

export function treePath({ home, workspace }: Places, tree: SetTree): string {
  return tree === "home" ? path.join(home, "tools") : path.join(workspace, ".crystal", "tools");
}

/** Holds what was trusted, so that a renewal can show the difference. */
export function trustedCopies(home: string): string {
  return path.join(home, "trusted");
}

/** When the workspace's `.crystal` is the home itself, there is no project tree. @internal */
export function treesOf(places: Places): SetTree[] {
  const isHome = realLocation(path.join(places.workspace, ".crystal")) === realLocation(places.home);
  return isHome ? ["home"] : ["home", "project"];
}

/**
 * The workspaces whose trust and grants apply in this one: itself, and then a git worktree's main checkout.
 * @internal
 */
export function checkoutsOf(workspace: string): string[] {
  const main = mainCheckoutOf(workspace);
  return main ? [workspace, main] : [workspace];
}
