import { resolveSections, valueAsText } from "@crystal-tools/manifest/toml";
import { queryPairs, splitQuery, withQuery } from "./query.ts";
import { checkSegments } from "./segments.ts";
import type { RequestTemplate } from "./template.ts";
import { isBeforePath } from "./url-parts.ts";
import { type Piece, type Place, piecesOf, placeOf } from "./url-places.ts";
import { type Hole, percentEncode, UnusableValue, type Values, valueOf } from "./values.ts";

export interface Address {
  /** Absent only while a call is being checked, if the environment has a say in the host. */
  readonly url: URL | undefined;
  /** What filled the scheme, the host or the port. */
  readonly hostHoles: readonly Hole[];
}

const HOST_AND_PORT = /^(?:[\p{L}\p{M}\p{N}._-]*|\[[\da-f:.]+\])(?::\d+)?$/iu;

export function fillUrl(template: RequestTemplate, values: Values): Address {
  const raw = piecesOf(resolveSections(template.url, values.args), values);
  const hostHoles: Hole[] = [];
  const pieces = raw.map((piece, index) => {
    if (!piece.hole) return piece;
    const place = placeOf(raw, index);
    if (place === "start" || place === "host") hostHoles.push(piece.hole);
    return { ...piece, text: encode(piece.text, place, piece.hole) };
  });
  const path = pieces.filter(({ part }) => part === "path");
  checkSegments(path, (hole) => template.required.has(hole.name) && valueAsText(valueOf(hole, values)) === "");
  if (!values.env && hostHoles.some(({ kind }) => kind === "env")) return { url: undefined, hostHoles };

  // The origin must stand on its own, or the parser would take a host from the path: `http:///evil` is `http://evil/`.
  const origin = join(pieces.filter(({ part }) => isBeforePath(part)));
  const url = URL.parse(join(pieces));
  if (!url || !isHttp(url) || !URL.canParse(origin)) {
    throw new UnusableValue(hostHoles, "does not give a URL that starts with http:// or https:// and has a host.");
  }
  const wholePath = raw.find(({ hole }, index) => hole && placeOf(raw, index) === "whole path");
  return { url: withQuery(url, wholePath, queryPairs(template, values.placeholders)), hostHoles };
}

export function isHttp({ protocol }: URL): boolean {
  return protocol === "http:" || protocol === "https:";
}

function encode(text: string, place: Place, hole: Hole): string {
  if (place === "start") return text;
  if (place === "whole path") return percentEncode(splitQuery(text).path).replaceAll("%2F", "/");
  if (place !== "host") return percentEncode(text);
  if (HOST_AND_PORT.test(text)) return text;
  throw new UnusableValue([hole], "may hold only a host and a port, such as example.com:8443.");
}

function join(pieces: readonly Piece[]): string {
  return pieces.map(({ text }) => text).join("");
}
