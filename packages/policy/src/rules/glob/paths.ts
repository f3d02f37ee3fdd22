import path from "node:path";
import { childOf, fold } from "@crystal-tools/files";
import { meantGlob } from "@crystal-tools/manifest/internal";
import type { Roots } from "../types.ts";
import { compileGlob, type Width } from "./automaton.ts";

/** Relative, with no name that is empty or starts with a dot or a tilde. */
const PLAIN_NAMES = /^[^/.~][^/]*(\/[^/.][^/]*)*$/;

/** An absolute path, and the same as `fold` gives it. */
export type PathTest = (file: string, folded: string) => boolean;

/** A path from the workspace, `/` or `~`, with no link followed. */
export function absolutePath(written: string, { workspace, userFolder }: Roots): string {
  // Most are plain names, and a call may have thousands.
  if (path.sep === "/" && PLAIN_NAMES.test(written)) return childOf(workspace, written);
  return path.resolve(workspace, /^~($|\/)/.test(written) ? userFolder + written.slice(1) : written);
}

/** For an `ask` or a `deny`: every place that a path in a rule may stand for, as written and where that leads. */
export function placesOf(written: string, roots: Roots): string[] {
  const starts = [roots.workspace, roots.realWorkspace ?? roots.workspace];
  const absolute = new Set(starts.map((workspace) => absolutePath(written, { ...roots, workspace })));
  return [...new Set([...absolute].flatMap((place) => [place, roots.realLocation(place)]))];
}

/** For an `allow`: letter case must agree, and a link among the glob's folders leads out of it. */
export function compileExactGlob(glob: string, roots: Roots): PathTest {
  const { base, rest } = splitGlob(glob);
  return under(absolutePath(base, { ...roots, userFolder: roots.realLocation(roots.userFolder) }), rest, "exact");
}

/**
 * For an `ask` or a `deny`: letter case is ignored, and the glob also covers what its author plainly meant, and where
 * its first folders lead.
 */
export function compileWideGlob(glob: string, roots: Roots): PathTest {
  return compileWide(readingsOf(glob), roots);
}

function readingsOf(glob: string): string[] {
  return [...new Set([glob, meantGlob(glob)])];
}

function compileWide(globs: readonly string[], roots: Roots): PathTest {
  const parts = globs
    .map(splitGlob)
    .flatMap(({ base, rest }) => placesOf(base, roots).map((folder) => ({ folder, rest })));
  const tests = parts.map(({ folder, rest }) => under(fold(folder), fold(rest), "wide"));
  // Folding can take a match away: from a class such as [!a-z], from `?` by turning ß into ss, and from a Greek sigma.
  const exact = parts
    .filter(({ rest }) => /[[?]|[^ -~]/.test(rest))
    .map(({ folder, rest }) => under(folder, rest, "wide"));
  return (file, folded) => tests.some((test) => test(folded)) || exact.some((test) => test(file));
}

/** @internal */
export interface ProtectedPaths {
  /** Takes an absolute path. What lies in a protected folder is protected too, as in `.ssh`. */
  readonly covers: (file: string) => boolean;
  /** Where each glob starts, for a search of the disk. */
  readonly bases: readonly string[];
}

/** @internal */
export function compileProtectedPaths(globs: readonly string[], roots: Roots): ProtectedPaths {
  const readings = globs.flatMap(readingsOf);
  const withContents = readings.map((glob) => `${glob}/`);
  const test = compileWide(withContents, roots);
  return {
    covers: (file) => globs.length > 0 && test(file, fold(file)),
    bases: readings.flatMap((glob) => placesOf(splitGlob(glob).base, roots)),
  };
}

/** Into the folders before the first wildcard, and the rest. A closing slash stands for all that the folder holds. */
function splitGlob(glob: string): { base: string; rest: string } {
  const names = glob.replace(/(\/\*\*)?\/+$/, "/**").split("/");
  const wild = names.findIndex((name) => /[*?[{]/.test(name));
  if (wild < 0) return { base: glob, rest: "" };
  const rest = names.slice(wild).filter((name) => name !== "" && name !== ".");
  return { base: wild === 0 ? "." : `${names.slice(0, wild).join("/")}/`, rest: rest.join("/") };
}

/** The folder is compared as text, so that a bracket in the workspace's own path means nothing. */
function under(folder: string, rest: string, width: Width): (file: string) => boolean {
  if (rest === "") return (file) => file === folder;
  const prefix = folder.endsWith(path.sep) ? folder : folder + path.sep;
  if (rest === "**") return (file) => file === folder || file.startsWith(prefix);
  const matches = compileGlob(rest, width);
  return (file) => {
    if (file.length <= prefix.length || !file.startsWith(prefix)) return false;
    const below = file.slice(prefix.length);
    return below === rest || matches(path.sep === "/" ? below : below.replaceAll(path.sep, "/"));
  };
}
