import { imageDimensionsFromData } from "image-dimensions";
import type { Base64Image } from "./read.ts";

const MAX_BASE64_LENGTH = 5 * 2 ** 20;
const MAX_PIXELS_ON_A_SIDE = 8000;

/** Which limit an image is over. A provider refuses such an image, and then every later turn that still holds it. */
export function limitPassedBy({ base64 }: Base64Image): string | undefined {
  if (base64.length > MAX_BASE64_LENGTH) return "it is over the limit of 5 MB as base64";
  const { width = 0, height = 0 } = imageDimensionsFromData(Buffer.from(base64, "base64")) ?? {};
  if (Math.max(width, height) <= MAX_PIXELS_ON_A_SIDE) return undefined;
  return `at ${width} by ${height}, it is over the limit of 8,000 pixels on a side`;
}
