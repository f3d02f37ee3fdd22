import type { JsonObject, Note } from "@crystal-tools/contract/runner";
import { MAX_JSON_BYTES } from "@crystal-tools/manifest";
import { choose } from "./choose.ts";
import { type Document, readDocument } from "./document.ts";
import { Inexpressible, NeedsChoice } from "./errors.ts";
import { manifestOf } from "./manifest.ts";
import { labelOf, operationsIn } from "./operations.ts";
import { faultIn } from "./parse.ts";
import { summaryOf, warningsAbout } from "./report.ts";
import { baseUrlOf, serverAmong } from "./server.ts";
import { type ImportedTool, toolFor } from "./tool.ts";

export interface OpenApiOptions {
  /** Only for notes: nothing is read from disk. */
  readonly file: string;
  readonly content: Uint8Array;
  /** The set's name. */
  readonly name: string;
  /** Ids of operations, and tags. With none, every operation is imported. */
  readonly only: readonly string[];
  readonly baseUrl?: string;
}

/** Every line may quote the document, so make control characters visible before printing it. */
export type OpenApiImport =
  | { readonly kind: "set"; readonly manifest: JsonObject; readonly lines: string[]; readonly warnings: string[] }
  | { readonly kind: "unreadable"; readonly note: Note }
  | { readonly kind: "usage"; readonly lines: readonly string[] };

/** Makes the manifest of an HTTP set from an OpenAPI document. It fetches, writes and prints nothing. */
export function importOpenApi(options: OpenApiOptions): OpenApiImport {
  const document = readDocument(options.content, options.file);
  if ("note" in document) return { kind: "unreadable", note: document.note };
  try {
    return importDocument(document, options);
  } catch (error) {
    if (error instanceof NeedsChoice) return { kind: "usage", lines: error.lines };
    throw error;
  }
}

function importDocument(document: Document, { file, name, only, baseUrl: given }: OpenApiOptions): OpenApiImport {
  const { operations, warnings } = operationsIn(document);
  const nothing = (): OpenApiImport => {
    const message = ["The document has no operation that can be imported.", ...warnings].join(" ");
    return { kind: "unreadable", note: faultIn(file, message) };
  };
  if (operations.length === 0) return nothing();
  const chosen = choose(operations, only);
  const baseUrl = baseUrlOf(document, chosen, given);

  const tools: ImportedTool[] = [];
  for (const operation of chosen) {
    try {
      // A set has one base URL, and its token must reach no server but the one that was printed.
      const server = given ?? serverAmong(operation.fields.servers) ?? baseUrl;
      if (server !== baseUrl) throw new Inexpressible(`it is served by ${server}. Import it as a set of its own`);
      tools.push(toolFor(document, operation, { name, baseUrl }));
    } catch (error) {
      if (!(error instanceof Inexpressible)) throw error;
      warnings.push(`${labelOf(operation)} is skipped: ${error.message}.`);
    }
  }
  if (tools.length === 0) return nothing();

  const manifest = manifestOf(baseUrl, tools);
  if (Buffer.byteLength(JSON.stringify(manifest, null, 2)) >= MAX_JSON_BYTES) {
    throw new NeedsChoice(
      "These operations would make a tools.json over its limit of 4 MiB. Choose fewer with --only.",
    );
  }
  warnings.push(...tools.flatMap(warningsAbout));
  return { kind: "set", manifest, lines: summaryOf(baseUrl, tools), warnings };
}
