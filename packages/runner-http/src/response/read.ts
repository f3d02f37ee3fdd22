import { TextDecoder } from "node:util";
import type { Exchange } from "@crystal-tools/network";

export interface Received {
  readonly text: string;
  /** Why there is no more: the body ended, it passed the limit, or reading it failed. */
  readonly end: { readonly kind: "whole" } | { readonly kind: "limit" } | { readonly kind: "error"; error: unknown };
}

/** Decodes the body as it arrives, and hangs up once there is more than `limit` of it. */
export async function readText(response: Exchange, limit: number): Promise<Received> {
  const decoder = decoderFor(response.header("Content-Type"));
  let text = "";
  try {
    for await (const chunk of response.body) {
      text += decoder.decode(chunk, { stream: true });
      if (text.length > limit) return { text, end: { kind: "limit" } };
    }
    return { text: text + decoder.decode(), end: { kind: "whole" } };
  } catch (error) {
    return { text, end: { kind: "error", error } };
  } finally {
    response.close();
  }
}

function decoderFor(contentType = ""): TextDecoder {
  const charset = /;\s*charset\s*=\s*["']?([^\s;"']+)/i.exec(contentType)?.[1];
  try {
    return new TextDecoder(charset);
  } catch {
    return new TextDecoder();
  }
}
