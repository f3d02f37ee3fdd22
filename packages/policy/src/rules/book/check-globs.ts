import path from "node:path";
import type { FieldPath, Note, Problem } from "@crystal-tools/contract/runner";
import { statOf } from "@crystal-tools/files";
import { byKind } from "../condition.ts";
import { type ToolRules, whenEntries } from "../rule.ts";
import type { DeclaredRules, SourcedRule } from "./types.ts";

type Located = Problem & { readonly at: FieldPath };

/** A glob without its `{ "glob" }` is one file's name, so a `deny` with it stops nothing. */
export function plainGlobNotes(rule: SourcedRule, tools: readonly ToolRules<SourcedRule>[]): Note[] {
  const covered = tools.filter((one) => one.rules.some((compiled) => compiled.rule === rule));
  return [rule, ...(rule.unless ?? [])].flatMap((written) =>
    whenEntries(written).flatMap(([property, choices]) => {
      const text = choices.find((choice) => typeof choice === "string" && /\*|.\/$/.test(choice));
      if (!text || !covered.some(({ tool }) => tool.properties.get(property)?.isPath)) return [];
      const quoted = JSON.stringify(text);
      const message = `${quoted} matches only a path of that very name. Write { "glob": ${quoted} }.`;
      return written.locate({ level: "warning", code: "plain-glob", message, at: ["when", property] });
    }),
  );
}

/** Globs that would cover a place of this workspace in `.gitignore`, and leave it open here. */
export function gitignoreNotes({ rules, protectedPaths, locate }: DeclaredRules, workspace: string): Note[] {
  const warn = (at: FieldPath, message: string | undefined): Located[] =>
    message ? [{ level: "warning", code: "unusual-glob", message, at }] : [];
  const check = (at: FieldPath, glob: string): Located[] =>
    warn(at, leadingSlash(glob, workspace) ?? bareFolder(glob, workspace));

  const ofRules = rules
    .filter(({ decision }) => decision !== "allow")
    .flatMap((rule) =>
      [
        ...(rule.paths ?? []).flatMap(({ glob }) => check(["paths"], glob)),
        ...whenEntries(rule).flatMap(([property, choices]) =>
          byKind(choices).globs.flatMap((glob) => check(["when", property], glob)),
        ),
      ].map((problem) => rule.locate(problem)),
    );
  const ofProtected = protectedPaths.flatMap((glob, at) => warn(["protectedPaths", at], leadingSlash(glob, workspace)));
  return [...ofRules, ...(locate ? ofProtected.map(locate) : [])];
}

function leadingSlash(glob: string, workspace: string): string | undefined {
  const [, first] = /^\/([^/]+)/.exec(glob) ?? [];
  if (!first || statOf(`/${first}`) || !statOf(path.join(workspace, first))) return undefined;
  return `"${glob}" starts at the top of the disk, which has no "${first}". For the workspace's, write "${glob.slice(1)}".`;
}

function bareFolder(glob: string, workspace: string): string | undefined {
  // Such a rule is how one stops a call that names the whole workspace, or a folder above it.
  const isFolder = (name: string): boolean =>
    !/^[./]*$|\/$/.test(name) && statOf(path.resolve(workspace, name))?.isDirectory() === true;
  const [, start = glob, choices = "", end = ""] = /^([^{]*)\{([^{}]*)\}(.*)$/.exec(glob) ?? [];
  const folder = choices
    .split(",")
    .map((choice) => (start + choice + end).replace(/^\*\*\//, ""))
    .find(isFolder);
  if (!folder) return undefined;
  return `"${glob}" covers the folder "${folder}", and not what it holds. Write "${glob}/**" for both, or a plain "${folder}" for the folder alone.`;
}
