import { ask } from "../host.ts";
import { library } from "../library.ts";
import { missing } from "../missing.ts";
import { timers } from "../timers.ts";
import { acceptAnyBytes } from "./buffer.ts";
import { getter, withGlobals } from "./getters.ts";
import * as timerPromises from "./timer-promises.ts";

// The packages follow an older Node. These add what has become everyday since.

export function createPath(): object {
  const path = library("path-browserify");
  const format = path.format as (parts: object) => string;
  return Object.assign(path, {
    format: (parts: { ext?: string }) => format({ ...parts, ext: parts.ext?.replace(/^(?=[^.])/, ".") }),
    toNamespacedPath: (name: string) => name,
    win32: missing("path.win32"),
  });
}

export function createStringDecoder(): object {
  const module = library("string_decoder");
  acceptAnyBytes((module.StringDecoder as { prototype: object }).prototype, "write");
  return module;
}

export function createUrl(): object {
  const { resolve } = library("path-browserify") as { resolve: (path: string) => string };
  const url = {
    domainToASCII: (domain: string) => ask<string>("domainToASCII", domain),
    fileURLToPath: (address: string | URL) => ask<string>("pathOfUrl", String(address)),
    pathToFileURL: (path: string) => new URL(ask("urlOfPath", resolve(path) + (path.endsWith("/") ? "/" : ""))),
  };
  // Most importers want only those above, and these cost far more.
  withGlobals(url, ["URL", "URLSearchParams"]);
  for (const name of ["parse", "resolve", "resolveObject", "Url"]) getter(url, name, () => library("url")[name]);
  const format = (given: unknown): unknown =>
    given instanceof URL ? given.href : (library("url").format as (parts: unknown) => string)(given);
  return Object.assign(url, { format });
}

export function createUtil(): object {
  const old = library("util");
  const promisify = old.promisify as { custom: symbol };
  promisify.custom = Symbol.for("nodejs.util.promisify.custom");
  const util = {
    ...old,
    promisify: Object.assign((original: Record<symbol, unknown>) => {
      if ((original as unknown) === timers.setTimeout) return timerPromises.setTimeout;
      if ((original as unknown) === timers.setImmediate) return timerPromises.setImmediate;
      return original[promisify.custom] ?? (old.promisify as (original: unknown) => unknown)(original);
    }, promisify),
  };
  for (const name of ["inspect", "format", "formatWithOptions", "stripVTControlCharacters"]) {
    getter(util, name, () => library("node-inspect-extracted")[name]);
  }
  withGlobals(util, ["TextEncoder", "TextDecoder"]);
  getter(util, "isDeepStrictEqual", () => library("dequal").dequal);
  return util;
}
