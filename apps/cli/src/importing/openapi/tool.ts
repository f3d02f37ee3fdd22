import type { JsonObject } from "@crystal-tools/contract/runner";
import { HTTP_METHODS } from "@crystal-tools/manifest/toml";
import { checkSchema } from "@crystal-tools/schema";
import { declaredBody, readBody } from "./body.ts";
import { type Document, textOf } from "./document.ts";
import { Inexpressible } from "./errors.ts";
import type { Operation } from "./operations.ts";
import { declaredParameters, isRequired, isWithheld, type Parameter, placeOf, readParameter } from "./parameters.ts";
import { bind, pathOf } from "./request.ts";
import { readResponses } from "./responses.ts";
import { standalone } from "./schema.ts";
import { type Credential, credentialsOf } from "./security.ts";

export interface ImportedTool {
  readonly name: string;
  /** Its element of `tools`, but for the headers that carry its credentials. */
  readonly entry: JsonObject;
  readonly credentials: readonly Credential[];
  /** What it cannot carry. Each completes a sentence that starts with its name. */
  readonly losses: readonly string[];
}

/** Throws `Inexpressible`. */
export function toolFor(
  document: Document,
  operation: Operation,
  set: { name: string; baseUrl: string },
): ImportedTool {
  const { name, method } = operation;
  if (!HTTP_METHODS.includes(method)) throw new Inexpressible(`an HTTP set cannot send ${method}`);
  const declared = declaredParameters(document, operation);
  const credentials = credentialsOf(document, operation, declared, set.name);
  const { parameters, omissions } = readParameters(document, declared, credentials);
  const request = declaredBody(document, operation);
  const bound = bind(parameters, request.partNames);
  const body = readBody(document, operation, request, new Set(bound.map(({ property }) => property)));
  const responses = readResponses(document, operation);

  const schema = standalone(document, {
    type: "object",
    properties: Object.fromEntries([...bound.map((it) => [it.property, writable(it.schema)]), ...body.properties]),
    required: [...bound.filter(({ required }) => required).map(({ property }) => property), ...body.required],
    ...(body.additionalProperties !== undefined && { additionalProperties: body.additionalProperties }),
  });
  const [fault] = checkSchema(schema);
  if (fault) throw new Inexpressible(`its schema cannot be used. ${fault.message.replace(/\.$/, "")}`);

  const query = bound.filter((it) => it.in === "query").map(({ property }) => property);
  const headers = bound.filter((it) => it.in === "header").map((it) => [it.name, `{{${it.property}}}`]);
  if (body.contentType) headers.push(["Content-Type", body.contentType]);
  if (responses.accept) headers.push(["Accept", responses.accept]);
  const separators = [
    ...bound.flatMap((it) => (it.separator ? [[it.property, it.separator]] : [])),
    ...(body.separators ?? []),
  ];
  const deepObject = [...bound.flatMap((it) => (it.isDeep ? it.property : [])), ...(body.deepObject ?? [])];
  const entry = {
    name,
    description: descriptionOf(operation),
    method,
    path: pathOf(operation.path, bound, credentials, set.baseUrl),
    ...(query.length > 0 && { query }),
    ...(deepObject.length > 0 && { deepObject }),
    ...(separators.length > 0 && { separators: Object.fromEntries(separators) }),
    ...(headers.length > 0 && { headers: Object.fromEntries(headers) }),
    ...(body.encoding !== undefined && body.encoding !== "json" && { encoding: body.encoding }),
    ...(body.property !== undefined && { body: body.property }),
    ...(body.files?.length && { pathArguments: body.files }),
    ...(responses.headers.length > 0 && { responseHeaders: responses.headers }),
    ...((method === "GET" || method === "HEAD") && { readOnly: true }),
    schema,
  };
  return { name, entry, credentials, losses: [...omissions, ...body.losses, ...responses.losses] };
}

/** One that cannot be expressed costs the operation only if it is required. */
function readParameters(
  document: Document,
  declared: readonly JsonObject[],
  credentials: readonly Credential[],
): { parameters: Parameter[]; omissions: string[] } {
  const filled = new Set(credentials.map((credential) => placeOf(credential.in, credential.name)));
  const parameters: Parameter[] = [];
  const omissions: string[] = [];
  for (const parameter of declared.filter((it) => !filled.has(placeOf(textOf(it.in), textOf(it.name))))) {
    if (isWithheld(parameter)) {
      omissions.push(`lacks the header ${textOf(parameter.name)}, which is not for a model to fill in`);
    }
    try {
      parameters.push(...readParameter(document, parameter));
    } catch (error) {
      if (!(error instanceof Inexpressible) || isRequired(parameter)) throw error;
      omissions.push(`lacks an optional parameter: ${error.message}`);
    }
  }
  return { parameters, omissions };
}

/** A parameter is always sent, even where its schema is that of an id which only the server sets. */
function writable(schema: JsonObject): JsonObject {
  return { ...schema, readOnly: false };
}

function descriptionOf({ method, path, fields }: Operation): string {
  const [summary, description] = [textOf(fields.summary), textOf(fields.description)];
  const text = description.startsWith(summary) ? description : `${summary}\n\n${description}`.trim();
  return `${fields.deprecated === true ? "Deprecated. " : ""}${text || `${method} ${path}`}`;
}
