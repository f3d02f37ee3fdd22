import type { OutputImage } from "@crystal-tools/contract/runner";
import type { Fence } from "@crystal-tools/policy";
import { readBounded } from "@crystal-tools/store";
import type { CallResult } from "../api/call.ts";

const MAX_IMAGES = 8;
const MAX_BYTES = 20 * 2 ** 20;

/** How each type's bytes begin, in hex. */
const SIGNATURES: ReadonlyMap<string, RegExp> = new Map([
  ["image/png", /^89504e470d0a1a0a/],
  ["image/jpeg", /^ffd8ff/],
  ["image/gif", /^474946383[79]61/],
  ["image/webp", /^52494646.{8}57454250/],
]);

/** Checks a tool's images and gives them as base64. Throws an error that tells the author what is wrong. */
export function readImages(images: readonly OutputImage[], fence: Fence): CallResult["images"] {
  if (!Array.isArray(images)) throw new Error("images must be an array.");
  if (images.length > MAX_IMAGES) throw new Error(`It has ${images.length} images, over the limit of ${MAX_IMAGES}.`);
  return images.map((image: OutputImage, index) => {
    const fail = (reason: string): never => {
      throw new Error(`images[${index}]: ${reason}`);
    };
    const mimeType = String(image?.mimeType).toLowerCase();
    const signature = SIGNATURES.get(mimeType) ?? fail(`mimeType must be one of ${[...SIGNATURES.keys()].join(", ")}.`);
    const bytes = bytesOf(image, fence, fail);
    if (bytes.length > MAX_BYTES) fail("It is over the limit of 20 MiB.");
    if (!signature.test(bytes.toString("hex", 0, 12))) fail(`Its bytes are not ${mimeType}.`);
    return { mimeType, base64: bytes.toString("base64") };
  });
}

function bytesOf(image: OutputImage, fence: Fence, fail: (reason: string) => never): Buffer {
  const { base64, data, path } = image as { base64?: unknown; data?: unknown; path?: unknown };
  const sources = [base64, data, path].filter((source) => source !== undefined);
  if (sources.length === 1) {
    if (data instanceof Uint8Array) return Buffer.from(data.buffer, data.byteOffset, data.byteLength);
    if (typeof path === "string") return readFromWorkspace(path, fence, fail);
    // Line breaks are allowed, because the base64 command writes them.
    if (typeof base64 === "string") {
      return /[^\w+/=\s-]/.test(base64) ? fail("Its base64 is not base64.") : Buffer.from(base64, "base64");
    }
  }
  return fail("Give its bytes in exactly one way: base64 or path as a string, or data as a Uint8Array.");
}

function readFromWorkspace(path: string, fence: Fence, fail: (reason: string) => never): Buffer {
  const judged = fence.judge(path);
  if ("invalid" in judged) return fail(`Its path ${judged.invalid}.`);
  if (judged.credential) return fail(`${path} is a credential path.`);
  if (judged.outside) return fail(`${path} is outside the workspace.`);
  const read = readBounded(judged.path, MAX_BYTES);
  if (read.kind === "content") return read.content;
  return fail(`${path}: ${read.kind === "missing" ? "There is no such file." : read.reason}`);
}
