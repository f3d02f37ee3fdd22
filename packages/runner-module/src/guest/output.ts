import type { ToolImage } from "@crystal-tools/contract";
import type { Answer } from "@crystal-tools/contract/adapter";
import { BothEnds } from "@crystal-tools/output";
import type { Reply } from "../protocol.ts";

/** What of an answer is worth copying to the host. */
export function replyOf({ text, images, failed, json }: Answer, textLimit: number): Reply {
  if (!failed && images.length === 0 && json === undefined && text.length <= textLimit) return text;
  const ends = new BothEnds(textLimit);
  ends.add(text);
  return { ...ends.result(), failed, json, images: images.map(plainImage) };
}

/** Leaves behind whatever else the object holds, which might not survive being copied. */
function plainImage(image: ToolImage | null | undefined): ToolImage {
  const { mimeType, base64, data } = (image ?? {}) as Record<string, unknown>;
  return { mimeType, base64, data } as ToolImage;
}
