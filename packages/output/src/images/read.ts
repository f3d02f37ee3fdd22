import type { OutputImage } from "@crystal-tools/contract/runner";

export interface Base64Image {
  readonly mimeType: string;
  readonly base64: string;
}

/** Reads an image that a tool gave by its path, or throws an error that says why not. */
export type ReadImageFile = (path: string, maxBytes: number) => Buffer;

export const MAX_IMAGES = 8;
const MAX_BYTES = 20 * 2 ** 20;

/** How each type's bytes begin, in hex. */
const SIGNATURES: ReadonlyMap<string, RegExp> = new Map([
  ["image/png", /^89504e470d0a1a0a/],
  ["image/jpeg", /^ffd8ff/],
  ["image/gif", /^474946383[79]61/],
  ["image/webp", /^52494646.{8}57454250/],
]);

/** Checks a tool's images and gives them as base64. Throws an error that tells the author what is wrong. */
export function readImages(images: readonly OutputImage[], readFile: ReadImageFile): Base64Image[] {
  if (!Array.isArray(images)) throw new Error("images must be an array.");
  if (images.length > MAX_IMAGES) throw new Error(`It has ${images.length} images, over the limit of ${MAX_IMAGES}.`);
  return images.map((image: OutputImage, index) => {
    try {
      return readImage(image, readFile);
    } catch (cause) {
      throw new Error(`images[${index}]: ${(cause as Error).message}`, { cause });
    }
  });
}

function readImage(image: OutputImage, readFile: ReadImageFile): Base64Image {
  const mimeType = String(image?.mimeType).toLowerCase();
  const signature = SIGNATURES.get(mimeType);
  if (!signature) throw new Error(`mimeType must be one of ${[...SIGNATURES.keys()].join(", ")}.`);
  const bytes = bytesOf(image, readFile);
  if (bytes.length > MAX_BYTES) throw new Error("It is over the limit of 20 MiB.");
  if (!signature.test(bytes.toString("hex", 0, 12))) throw new Error(`Its bytes are not ${mimeType}.`);
  return { mimeType, base64: bytes.toString("base64") };
}

function bytesOf(image: OutputImage, readFile: ReadImageFile): Buffer {
  const { base64, data, path } = image as { base64?: unknown; data?: unknown; path?: unknown };
  const sources = [base64, data, path].filter((source) => source !== undefined);
  if (sources.length === 1) {
    if (data instanceof Uint8Array) return Buffer.from(data.buffer, data.byteOffset, data.byteLength);
    if (typeof path === "string") return readFile(path, MAX_BYTES);
    if (typeof base64 === "string") {
      // Line breaks are allowed, because the base64 command writes them.
      if (/[^\w+/=\s-]/.test(base64)) throw new Error("Its base64 is not base64.");
      return Buffer.from(base64, "base64");
    }
  }
  throw new Error("Give its bytes in exactly one way: base64 or path as a string, or data as a Uint8Array.");
}
