import type { Sandbox } from "@crystal-tools/contract/runner";

export interface Cover {
  readonly mode: string;
  readonly content: string | Buffer;
}

const UNREADABLE: Cover = { mode: "0000", content: "" };

/** What takes the place of the hidden files that git would otherwise record as empty. */
export function coversFor({ git }: Sandbox, checkouts: ReadonlyMap<string, Buffer>): Map<string, Cover> {
  const covers = new Map(git?.unreadable.map((path) => [path, UNREADABLE]));
  for (const { path, executable } of git?.staged ?? []) {
    const content = checkouts.get(path);
    covers.set(path, content ? { mode: executable ? "0755" : "0644", content } : UNREADABLE);
  }
  return covers;
}
