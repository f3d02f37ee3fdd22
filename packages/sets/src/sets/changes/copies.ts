import { rmSync } from "node:fs";
import path from "node:path";
import { hashText, readBounded } from "@crystal-tools/files";
import { updateFile } from "@crystal-tools/store";
import { type TrustRecord, trustedCopies } from "@crystal-tools/store/internal";
import type { SetContents } from "./contents.ts";

/** Room for a set's text once it is escaped, and for the names of its files. */
const MAX_BYTES = 32 * 2 ** 20;

type Copy = TrustRecord & { readonly version: number; readonly contents: SetContents };

export async function keepCopy(home: string, trusted: TrustRecord, contents: SetContents): Promise<void> {
  const text = JSON.stringify({ version: 1, ...trusted, contents });
  await updateFile(fileOf(home, trusted), { maxBytes: MAX_BYTES }, () => text);
}

/** Nothing if an earlier release gave this trust. A copy only informs, so one that cannot be read counts as none. */
export function readCopy(home: string, trusted: TrustRecord): SetContents | undefined {
  const read = readBounded(fileOf(home, trusted), MAX_BYTES);
  if (read.kind !== "content") return undefined;
  try {
    const { version, digest, contents } = JSON.parse(read.content.toString()) as Copy;
    const isWhole = [contents.rights, contents.tools, contents.files].every(Array.isArray);
    return version === 1 && digest === trusted.digest && isWhole ? contents : undefined;
  } catch {
    return undefined;
  }
}

export function removeCopy(home: string, trusted: Omit<TrustRecord, "digest">): void {
  rmSync(fileOf(home, trusted), { force: true });
}

function fileOf(home: string, { workspace, set }: Omit<TrustRecord, "digest">): string {
  return path.join(trustedCopies(home), `${hashText(JSON.stringify([workspace, set]))}.json`);
}
