import { decodeText } from "@crystal-tools/manifest";
import { readFile } from "../work/files.ts";
import { failure } from "../work/job.ts";
import type { Terms } from "./terms.ts";

/** A name with its extras, versions, markers and hashes. None of these can hold a URL, a path or an option. */
const FROM_THE_INDEX =
  /^([a-z\d][\w.-]*) *(\[[\w ,.-]*\])? *(\(?( *(~=|===?|!=|[<>]=?) *[\w.*+!]+ *,?)* *\)?) *(;(?:[\w .'"<>=!~()*,]|(?<=\w)-)*)?( +--hash[= ]\w+:[\da-f]+)*$/i;
const ARCHIVE = /\.(whl|zip|tar|t[gblx]z|gz|bz2|xz|lz|lzma|zst)$/i;

export interface Requirement {
  readonly text: string;
  readonly line: number;
}

/** What a requirements file asks for, without comments, and with continued lines joined. */
export function readRequirements(file: string, content: Uint8Array | string = readFile(file)): Requirement[] {
  const decoded = decodeText(content);
  if ("error" in decoded) throw failure(`${file}:${decoded.line}: ${decoded.error}`);
  const found: { text: string; line: number }[] = [];
  let isContinued = false;
  for (const [index, written] of decoded.text.split(/\r\n?|\n/).entries()) {
    const bare = written.replace(/(^|\s)#.*/s, "").trim();
    const text = bare.replace(/\\$/, "").replace(/\s+/g, " ").trim();
    const last = found.at(-1);
    if (isContinued && last) last.text = `${last.text} ${text}`.trim();
    else if (text) found.push({ text, line: index + 1 });
    isContinued = bare.endsWith("\\") && (isContinued || text !== "");
  }
  return found;
}

/** Only the operator's own set may say where a package comes from. */
export function vetRequirements(file: string, requirements: readonly Requirement[], { set, standing }: Terms): void {
  const isPlain = ({ text }: Requirement): boolean => !ARCHIVE.test(FROM_THE_INDEX.exec(text)?.[1] ?? ".whl");
  const foreign = standing === "own" ? undefined : requirements.find((requirement) => !isPlain(requirement));
  if (!foreign) return;
  const shown = foreign.text.replace(/(?<=:\/\/)[^/\s]*@/g, "").slice(0, 200);
  throw failure(
    `${file}:${foreign.line}: "${shown}" is a URL, a path or an option, and not a package from your index.`,
    standing === "added"
      ? "A set that was added can have only those."
      : `The set is not trusted. Read it, then run: crystal-tools trust ${set}`,
  );
}
