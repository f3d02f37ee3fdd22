import type { FileContents, SetContents, ToolContents } from "./contents.ts";

/** One thing as it was and as it is. One that was added has no `before`, and one that was removed no `after`. */
export interface Changed<T> {
  readonly name: string;
  readonly before?: T;
  readonly after?: T;
}

/** How a set, or the rules, differ from what they were. */
export interface Changes {
  readonly rights: { readonly added: readonly string[]; readonly removed: readonly string[] };
  readonly tools: readonly Changed<Pick<ToolContents, "description">>[];
  readonly files: readonly Changed<Omit<FileContents, "name">>[];
  /** What they were is not known, so all that they are counts as added. */
  readonly hasNoCopy?: boolean;
}

export function compareContents(before: SetContents, after: SetContents): Changes {
  const tools = paired(before.tools, after.tools);
  const kept = tools.flatMap(({ before, after }) => (before && after ? [[before, after] as const] : []));
  const rights = {
    added: [...onlyIn(after.rights, before.rights), ...kept.flatMap(([was, is]) => gainsOf(was, is))],
    removed: [...onlyIn(before.rights, after.rights), ...kept.flatMap(([was, is]) => gainsOf(is, was))],
  };
  const identity = (file?: FileContents): string => JSON.stringify([file?.hash, file?.executable, file?.link]);
  return {
    rights,
    tools: tools.filter(({ before, after }) => !before || !after || before.description !== after.description),
    files: paired(before.files, after.files).filter(({ before, after }) => identity(before) !== identity(after)),
  };
}

export function isUnchanged({ rights, tools, files }: Changes): boolean {
  return [rights.added, rights.removed, tools, files].every(({ length }) => length === 0);
}

function gainsOf(was: ToolContents, is: ToolContents): string[] {
  return [
    ...(was.readOnly && !is.readOnly ? [`"${is.name}" is not readOnly`] : []),
    ...(is.always && !was.always ? [`"${is.name}" asks to run without approval`] : []),
    ...onlyIn(was.pathArguments, is.pathArguments).map((name) => `"${is.name}" has no fence on its argument ${name}`),
  ];
}

function paired<T extends { readonly name: string }>(before: readonly T[], after: readonly T[]): Changed<T>[] {
  const [was, is] = [before, after].map((list) => new Map(list.map((one) => [one.name, one])));
  const names = new Set([...after, ...before].map(({ name }) => name));
  return [...names].map((name) => ({ name, before: was?.get(name), after: is?.get(name) }));
}

function onlyIn(some: readonly string[], others: readonly string[]): string[] {
  return some.filter((one) => !others.includes(one));
}
