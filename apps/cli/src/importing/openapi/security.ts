import type { JsonObject, JsonValue } from "@crystal-tools/contract/runner";
import { isHeaderName } from "@crystal-tools/manifest/toml";
import { asObject, listOf } from "@crystal-tools/schema";
import { type Document, textOf } from "./document.ts";
import { Inexpressible } from "./errors.ts";
import { variableName } from "./names.ts";
import type { Operation } from "./operations.ts";

/** A variable's place in a request. */
export interface Credential {
  readonly in: "header" | "query" | "cookie";
  readonly name: string;
  /** What comes before the value, such as `Bearer `. */
  readonly prefix: string;
  readonly variable: string;
  /** What the variable must hold, for the operator. */
  readonly holds: string;
  /** The operation also works without it. */
  readonly optional?: boolean;
}

type Scheme = Omit<Credential, "variable">;

const AUTHORIZATION = { in: "header", name: "Authorization" } as const;
const BEARER = { ...AUTHORIZATION, prefix: "Bearer ", holds: "a bearer token" };
const WHOLE = { ...AUTHORIZATION, prefix: "", holds: "the whole Authorization header" };
const BASIC = { ...AUTHORIZATION, prefix: "Basic ", holds: "user:password in base64" };

/** The first way to sign in that a set can express. `parameters` are the operation's, resolved. */
export function credentialsOf(
  document: Document,
  { fields }: Operation,
  parameters: readonly JsonObject[],
  setName: string,
): Credential[] {
  const variable = `${variableName(setName)}_TOKEN`;
  const schemes = asObject(asObject(document.root.components).securitySchemes);
  // A scheme that the document forgot to define says nothing, and the operator can still add its header.
  const definedIn = (way: JsonValue): string[] =>
    Object.keys(asObject(way)).filter((key) => Object.hasOwn(schemes, key));
  const ways = listOf(fields.security).map(definedIn);
  const optional = listOf(fields.security).some((way) => Object.keys(asObject(way)).length === 0);
  for (const keys of ways.filter((way) => way.length > 0)) {
    const needed = keys.flatMap((key, index) => {
      const scheme = schemeOf(document.resolve(schemes[key]));
      return scheme ? { ...scheme, optional, variable: index === 0 ? variable : `${variable}_${index + 1}` } : [];
    });
    // Two schemes often describe one header, such as a token that may come by either of two OAuth flows.
    const distinct = needed.filter(({ name }, index) => needed.findIndex((other) => other.name === name) === index);
    if (needed.length === keys.length) return distinct;
  }
  if (ways.length > 0 && ways.every((way) => way.length > 0)) {
    throw new Inexpressible(
      `its security, ${ways[0]?.join(" and ")}, is not a bearer token, OAuth 2, Basic or an API key`,
    );
  }
  // Some documents give the header as a parameter instead. It is not for a model to fill in.
  const header = parameters.find((it) => it.in === "header" && textOf(it.name).toLowerCase() === "authorization");
  return header?.required === true ? [{ ...WHOLE, variable }] : [];
}

function schemeOf(scheme: JsonObject): Scheme | undefined {
  const kind = textOf(scheme.type === "http" ? scheme.scheme : scheme.type).toLowerCase();
  if (["bearer", "oauth2", "openidconnect"].includes(kind)) return BEARER;
  if (kind === "basic") return BASIC;
  if (kind !== "apikey") return undefined;
  const [place, name] = [scheme.in, textOf(scheme.name)];
  const isSound = place === "query" ? name !== "" : isHeaderName(name);
  if (!isSound || (place !== "header" && place !== "query" && place !== "cookie")) return undefined;
  const where = place === "query" ? "query parameter" : place;
  return {
    in: place,
    name,
    prefix: "",
    holds: /^authorization$/i.test(name) ? WHOLE.holds : `the key for the ${where} ${name}`,
  };
}
