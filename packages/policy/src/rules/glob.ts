import path from "node:path";
import { childOf, fold } from "@crystal-tools/files";
import picomatch from "picomatch";
import type { Roots } from "./types.ts";

/**
 * `s` lets a wildcard cross a line break, which a file name may hold. `posix` gives `[!a]` its usual meaning. The fast
 * paths misread repeated punctuation, as in `c++?`.
 */
const OPTIONS = {
  dot: true,
  flags: "s",
  posix: true,
  noextglob: true,
  nonegate: true,
  fastpaths: false,
  windows: path.sep === "\\",
};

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
  return under(absolutePath(base, { ...roots, userFolder: roots.realLocation(roots.userFolder) }), rest);
}

/** For an `ask` or a `deny`: letter case is ignored, and the glob also covers where its first folders lead. */
export function compileWideGlob(glob: string, roots: Roots): PathTest {
  const { base, rest } = splitGlob(glob);
  const bases = placesOf(base, roots);
  const tests = bases.map((folder) => under(fold(folder), fold(rest)));
  // Folding can take a match away: from a class such as [!a-z], from `?` by turning ß into ss, and from a Greek sigma.
  const exact = /[[?]|[^ -~]/.test(rest) ? bases.map((folder) => under(folder, rest)) : [];
  return (file, folded) => tests.some((test) => test(folded)) || exact.some((test) => test(file));
}

export interface ProtectedPaths {
  /** Takes an absolute path. What lies in a protected folder is protected too, as in `.ssh`. */
  readonly covers: (file: string) => boolean;
  /** Where each glob starts, for a search of the disk. */
  readonly bases: readonly string[];
}

export function compileProtectedPaths(globs: readonly string[], roots: Roots): ProtectedPaths {
  const tests = globs.map((glob) => compileWideGlob(`${glob}/`, roots));
  return {
    covers(file) {
      const folded = tests.length > 0 ? fold(file) : file;
      return tests.some((test) => test(file, folded));
    },
    bases: globs.flatMap((glob) => placesOf(splitGlob(glob).base, roots)),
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
function under(folder: string, rest: string): (file: string) => boolean {
  if (rest === "") return (file) => file === folder;
  const prefix = folder.endsWith(path.sep) ? folder : folder + path.sep;
  if (rest === "**") return (file) => file === folder || file.startsWith(prefix);
  // picomatch would read these as parts of a regular expression, but `(auth)` is an ordinary name for a folder.
  const plain = rest.replace(/[()|"]/g, "\\$&");
  const patterns = [...new Set([plain, plain.replace(/\/\*\*$/, "")])].map((one) => picomatch.makeRe(one, OPTIONS));
  const literal = longestLiteral(rest);
  return (file) => {
    if (!file.includes(literal) || !file.startsWith(prefix)) return false;
    const below = file.slice(prefix.length);
    return below === rest || patterns.some((pattern) => pattern.test(below));
  };
}

/** Text that every match holds. Looking for it turns most paths away far sooner than the regular expression does. */
function longestLiteral(glob: string): string {
  const literals = glob.split(/[[{].*|[*?/]/s);
  return literals.reduce((longest, literal) => (literal.length > longest.length ? literal : longest));
}
