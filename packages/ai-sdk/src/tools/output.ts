import { type CallResult, forModel } from "@crystal-tools/host";
import type { ToolResultPart } from "ai";

type ImagePart = { type: "file"; mediaType: string; data: { type: "data"; data: string } };

/** A result as the model should see it. */
export function modelOutput(result: CallResult): ToolResultPart["output"] {
  const { status } = result;
  const { text, images } = forModel(result);
  if (images.length > 0) {
    // Some providers refuse an empty text part.
    return { type: "content", value: [...(text ? [{ type: "text" as const, text }] : []), ...images.map(imagePart)] };
  }
  if (status === "denied") return { type: "execution-denied", reason: text };
  return { type: status === "success" ? "text" : "error-text", value: text };
}

export function imagePart({ mimeType, base64 }: CallResult["images"][number]): ImagePart {
  return { type: "file", mediaType: mimeType, data: { type: "data", data: base64 } };
}
