import { withLine } from "../bound/bound-output.ts";
import { limitPassedBy } from "../images/provider-limits.ts";
import type { Base64Image } from "../images/read.ts";
import { tidyFailure, tidyText } from "./text.ts";

export interface ModelResult {
  readonly text: string;
  readonly images: readonly Base64Image[];
}

/** What a model should read of a call's result. The text is empty only beside an image. */
export function forModel(result: {
  readonly status?: string;
  readonly text: string;
  readonly images?: readonly Base64Image[];
  readonly hint?: string;
}): ModelResult {
  const images: Base64Image[] = [];
  let text = (result.status ?? "success") === "success" ? tidyText(result.text) : tidyFailure(result.text);
  for (const [index, image] of (result.images ?? []).entries()) {
    const passed = limitPassedBy(image);
    if (passed) text = withLine(text, `[Image ${index + 1} is left out: ${passed}.]`);
    else images.push(image);
  }
  // Some providers refuse a text that is only white space, as they do an empty one.
  if (text.trim() === "") text = images.length === 0 ? "(no output)" : "";
  return { text: withLine(text, tidyText(result.hint ?? "")), images };
}
