import buffer from "node:buffer";
import events from "node:events";
import { lstatSync, readFileSync } from "node:fs";
import path from "node:path";
import stream, { Readable, Writable } from "node:stream";
import timers from "node:timers";
import url from "node:url";
import util from "node:util";
import { type Thrown, USE_A_PROCESS } from "../protocol.ts";
import { isOwnCode, type LocatedSet } from "../set.ts";
import { framesIn } from "../stack-trace.ts";

// Most libraries fail in an isolate with words that never mention one. This recognizes those failures.

/** The set chooses the message, and searching a long one would hold up the host. */
const MOST_CHARACTERS_READ = 1000;
const USE_NODE_BUILDS = 'To use libraries\' builds for Node, add "builds": "node" to tools.json.';
const BROWSER_GLOBALS =
  /^(window|document|location|DOM\w+|XMLHttpRequest|FileReader|Image|Worker|Node|Element|HTML\w+)$/;
/** The code tripped over what it found, as opposed to reporting a fault of its input. */
const SLIP = /is not (defined|a function|a constructor)|Cannot (read|destructure) propert|Class extends value/;
/** `process.memoryUsage is not a function`, or in the bundler's words, `(0 , import_node_util2.parseArgs) is not...`. */
const MISSING_MEMBER =
  /(?:\bimport_(?:node_)?([a-z_]+?)\d*(?:\.default)?|\b(process|performance|console|util|Buffer|Atomics|Readable|Writable))\.(\w+)\)? is not a (?:function|constructor)/;
/** Node's own versions of what an isolate has only a part of, besides the globals. */
const PARTLY_THERE = { buffer, events, path, stream, timers, url, util, Readable, Writable };

/** What to add to `tools.json`, if an error came from something that an isolate lacks. */
export function adviceOn(thrown: Thrown, whileLoading: boolean, set: LocatedSet): string | undefined {
  const message = thrown.message.slice(0, MOST_CHARACTERS_READ);
  if (thrown.message.includes(USE_A_PROCESS)) return undefined;
  const lacking = lackingFromNode(message);
  if (lacking) return `An isolate has no ${lacking}. ${USE_A_PROCESS}`;

  const prefersBrowser = set.manifest.builds !== "node";
  const fixes = prefersBrowser ? `${USE_NODE_BUILDS} ${USE_A_PROCESS}` : USE_A_PROCESS;
  const name = undefinedName(message);
  if (name && BROWSER_GLOBALS.test(name)) return `An isolate is not a browser, and has no ${name}. ${fixes}`;

  const library = packageThatThrew(thrown, set.root);
  if (!library) return undefined;
  const isSlip = SLIP.test(message);
  if (
    /\b(browsers?|standalone bundle)\b/i.test(message) ||
    (isSlip && prefersBrowser && hasBrowserBuild(library.folder))
  ) {
    return `In an isolate, ${library.name} takes itself to be in a browser. ${fixes}`;
  }
  // No argument can be at fault yet.
  if (whileLoading && (isSlip || /\bpolyfill/i.test(message))) {
    return `${library.name} may need a part of Node that an isolate lacks. ${fixes}`;
  }
  return undefined;
}

function undefinedName(message: string): string | undefined {
  return /([\w$]+) is not defined/.exec(message)?.[1];
}

function lackingFromNode(message: string): string | undefined {
  const name = undefinedName(message);
  if (name && (name in globalThis || name === "require")) return name;
  if (/\bWebAssembly\b|\bwasm (support|failed)\b/.test(message)) return "WebAssembly";
  // The first is isolated-vm's whole answer to such an import().
  if (/^Not supported$|^Dynamic require of|\b_*require\d* is not a function/.test(message)) {
    return "way to import a name that is worked out at run time";
  }
  const [, module, global, member = ""] = MISSING_MEMBER.exec(message) ?? [];
  const owner = module ?? global ?? "";
  const inNode: object = Reflect.get(PARTLY_THERE, owner) ?? Reflect.get(globalThis, owner) ?? {};
  return typeof Reflect.get(inNode, member) === "function" ? `${owner}.${member}` : undefined;
}

function packageThatThrew({ stack = "" }: Thrown, root: string): { name: string; folder: string } | undefined {
  const file = framesIn(stack, root)[0]?.file;
  // It chooses the stack too.
  if (!file || file !== path.normalize(file) || isOwnCode(root, file)) return undefined;
  const [folder, name] = /^.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(file.replaceAll(path.sep, "/")) ?? [];
  return folder && name ? { name, folder } : undefined;
}

function hasBrowserBuild(folder: string): boolean {
  try {
    const file = path.join(folder, "package.json");
    if (!lstatSync(file).isFile()) return false;
    const { browser, exports = {} } = JSON.parse(readFileSync(file, "utf8"));
    return Boolean(browser) || /"(browser|worker)":/.test(JSON.stringify(exports));
  } catch {
    return false;
  }
}
