import { isUtf8 } from "node:buffer";
import { constants } from "node:fs";
import { builtinModules } from "node:module";
import os from "node:os";
import { domainToASCII, fileURLToPath, pathToFileURL } from "node:url";
import { environmentOf } from "@crystal-tools/contract/runner";
import { libraries } from "../../generated/isolate.ts";
import type { GuestSetup } from "../context/guest.ts";
import { valuesOf } from "../inputs/load-inputs.ts";
import { declaredVariables } from "../set.ts";
import { stackMapper } from "../stack-trace.ts";
import type { Service } from "./answers.ts";
import { cryptoServices } from "./crypto.ts";
import { fileServices } from "./files.ts";
import type { Network } from "./network.ts";
import type { Timers } from "./timers.ts";
import { BUNDLE_NAME, type FetchRequest } from "./wire.ts";
import { zlibServices } from "./zlib.ts";

interface Parts {
  readonly timers: Timers;
  readonly network: Network;
  readonly stopped: AbortSignal;
}

/** Everything that an isolate can ask of the host. */
export function createServices(setup: GuestSetup, { timers, network, stopped }: Parts): Record<string, Service> {
  const { set, host, log, bundle, inputs, listener } = setup;
  const { memoryMb } = set.manifest;
  const mapStack = stackMapper(BUNDLE_NAME, () => bundle.map.toString());
  return {
    ...fileServices(setup),
    ...cryptoServices,
    ...zlibServices(memoryMb, stopped),
    fileConstants: () => constants,
    isUtf8: (_, bytes: Uint8Array) => isUtf8(bytes),
    library: (_, name: string) => libraries.get(name),
    builtinModules: () => builtinModules,
    log: (_, text: string) => log(String(text)),
    progress: (_, id: number, message: string) => listener.progressed(id, message),
    mapStack: (_, stack: string) => mapStack(stack),
    setTimer: (_, id: number, delayMs: number) => timers.set(Number(id), Number(delayMs)),
    clearTimer: (_, id: number) => timers.clear(Number(id)),
    fetch: (owner, id: number, request: FetchRequest) => network.start(owner, Number(id), request),
    abortFetch: (_, id: number) => network.abort(Number(id)),
    // Node would stop reading at one of these characters, where a URL must be refused.
    domainToASCII: (_, domain: string) => (/[/\\?#\t\n\r]/.test(domain) ? "" : domainToASCII(domain)),
    pathOfUrl: (_, url: string) => fileURLToPath(url),
    urlOfPath: (_, path: string) => pathToFileURL(path).href,
    system() {
      // With no `node` among these, a library that serves both Node and browsers keeps to what a browser has.
      const versions = set.manifest.builds === "node" ? { node: process.versions.node } : {};
      return { platform: process.platform, arch: process.arch, version: process.version, versions };
    },
    os: () => ({ type: os.type(), endianness: os.endianness(), constants: os.constants, memory: memoryMb * 2 ** 20 }),
    variables: () => valuesOf(declaredVariables(set), environmentOf(host)),
    cwd() {
      inputs.usedWorkspace = true;
      return host.workspaceRoot;
    },
  };
}
