import { httpSetRunner } from "@crystal-tools/runner-http";
import { loopback, world } from "test-kit";
import { hostIn } from "test-kit/host";
import { expect } from "vitest";
import { importOpenApi } from "../../../src/importing/openapi/import.ts";

export const STRING = { type: "string" };
export const object = (properties: object, more: object = {}) => ({ type: "object", properties, ...more });
export const ref = (name: string) => ({ $ref: `#/components/schemas/${name}` });
export const jsonBody = (schema: object, type = "application/json") => ({
  requestBody: { required: true, content: { [type]: { schema } } },
});

export function openapi(paths: object, more: object = {}) {
  return { openapi: "3.0.3", servers: [{ url: "https://api.example.com/v1" }], paths, ...more };
}

/** Text and bytes are the file as it is, and anything else is its JSON. */
export function imported(document: unknown, options: object = {}): any {
  const isFile = typeof document === "string" || document instanceof Uint8Array;
  const content = Buffer.from(isFile ? (document as string) : JSON.stringify(document));
  return importOpenApi({ file: "api.yaml", content, name: "my-shop", only: [], ...options });
}

/** Installs the imported set against a server of our own. `send` gives the request, or the text of a refusal. */
export async function installed(document: unknown, env: object = {}) {
  const server = await loopback((_, response) => response.end());
  const result = imported(document, { baseUrl: server.url });
  const w = world();
  w.set("home", "my-shop", result.manifest);
  const host = await hostIn(w, { runners: [httpSetRunner()], env: { MY_SHOP_TOKEN: "made-up-token", ...env } });
  expect(host.notes).toEqual([]);

  async function send(name: string, args: object = {}) {
    const { status, text } = await host.call({ name, arguments: args }, { yes: true });
    if (status !== "success") return { refused: text };
    const { method, url, headers, body } = server.requests.at(-1);
    return {
      line: `${method} ${url}`,
      headers,
      body: /json/.test(headers["content-type"] ?? "") ? JSON.parse(body) : body,
    };
  }
  return { ...result, w, send };
}
