import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import type { CallResult } from "@crystal-tools/host";
import { visible } from "@crystal-tools/manifest";
import type { Output } from "../output/output.ts";
import { safeLines } from "../output/safe-text.ts";

/**
 * Prints a call's text, then the path of a file for each image. With `exact`, a pipe or a file gets a tool's text
 * as the tool gave it; a terminal always gets whole lines with their control characters made visible.
 */
export function printCallResult(out: Output, result: CallResult, { exact }: { exact?: boolean } = {}): void {
  const { status, text, images, truncated, data } = result;
  if (out.format === "json") return out.result({ status, text, images, truncated, data });

  const fromTool = status === "success" || status === "failure";
  const raw = exact && fromTool && !out.stdout.isTerminal;
  const shown = raw ? text : safeLines(text);
  const open = shown !== "" && !shown.endsWith("\n");
  out.write(open && (!raw || images.length > 0) ? `${shown}\n` : shown);
  for (const file of saveImages(images)) out.print(visible(file));
}

function saveImages(images: CallResult["images"]): string[] {
  if (images.length === 0) return [];
  const folder = mkdtempSync(path.join(tmpdir(), "crystal-images-"));
  return images.map(({ mimeType, base64 }, index) => {
    const file = path.join(folder, `image-${index + 1}.${path.posix.basename(mimeType)}`);
    writeFileSync(file, base64, "base64");
    return file;
  });
}
