import path from "node:path";
import type { JsonObject } from "@crystal-tools/contract/runner";
import { isInside, isLoopback } from "@crystal-tools/files";
import type { Fence } from "@crystal-tools/policy";
import type { OriginSpec } from "../fetching/origin-spec.ts";
import { portableWord } from "../staging/settings.ts";
import type { TrialRights } from "../staging/trial.ts";
import { stringsAt } from "../work/json-values.ts";
import { foldersNamed } from "./folders.ts";
import { launchOf } from "./launchers.ts";

/** These say where code lies. It also runs outside the sandbox, so no server may write it. */
const NAMES_CODE =
  /^((JAVA|JDK|MAVEN|ANDROID|PYTHON)_?HOME|(GO|DOTNET_|PYENV_)ROOT|(PYTHON|NODE_|CLASS|GEM_|LD_LIBRARY_)PATH|VIRTUAL_ENV|CONDA_PREFIX|NVM_DIR)$/;

/** How a server will run. */
export interface Confined {
  /** As the agent had it. */
  readonly starts: readonly string[];
  /** Less its `secrets`. For a package, its `command` has only the arguments. */
  readonly manifest: JsonObject;
  readonly package?: { readonly origin: OriginSpec; readonly bin: string | undefined };
  /** Absent for a remote server. */
  readonly rights?: TrialRights;
  /** Paths and hosts that it names, and is not given. */
  readonly withheld: readonly string[];
}

/** Gives a program the sandbox, and what it needs to go on working there. */
export function confine(written: JsonObject, fence: Fence): Confined {
  const { workspace } = fence;
  const words = stringsAt(written, "command");
  const cwd = typeof written.cwd === "string" ? written.cwd : ".";
  const launch = launchOf(words, path.join(workspace, cwd));
  const settings = Object.entries((written.env ?? {}) as Record<string, string>);
  const isLocal = launch.kind !== "package";
  const command = launch.kind === "package" ? launch.args : launch.kind === "dependency" ? launch.command : words;
  const named = [...command, ...settings.flatMap(([name, value]) => (NAMES_CODE.test(name) ? [] : value))];
  const searched = settings.flatMap(([name, value]) => (NAMES_CODE.test(name) ? value.split(":") : []));
  const code = foldersNamed(searched, false, fence, path.join(workspace, cwd));
  const { read, write, withheld } = foldersNamed(named, isLocal, fence, path.join(workspace, cwd));
  // A server that VS Code sandboxed keeps the hosts that it had.
  const network = written.sandbox ? stringsAt(written, "permissions", "network") : ["*:443"];
  const more = foldersNamed(stringsAt(written, "permissions", "write"), false, fence, workspace);
  const rights = { network, read: [...read, ...code.read, ...code.write], write: [...write, ...more.write] };

  const [program = "", ...args] = command;
  const own = isLocal && isInside(workspace, program) ? path.relative(workspace, program) : undefined;
  const folder = launch.kind === "dependency" ? path.join(cwd, "node_modules/.bin") : own && path.dirname(own);
  const manifest = {
    ...written,
    command: (own ? [path.basename(own), ...args] : command).map((word) => portableWord(word, workspace)),
    ...(folder && { workspacePath: [folder] }),
    ...(settings.length > 0 && {
      env: Object.fromEntries(settings.map(([name, value]) => [name, portableWord(value, workspace)])),
    }),
    sandbox: true,
    keepHome: true,
    permissions: Object.fromEntries(Object.entries(rights).filter(([, list]) => list.length > 0)),
  };
  const starts = words.map((word, index) =>
    index === 0 ? path.join(...stringsAt(written, "workspacePath"), word) : word,
  );
  const fetched = launch.kind === "package" ? { origin: launch.origin, bin: launch.bin } : undefined;
  const hosts = named.flatMap(otherHostIn);
  return {
    manifest,
    starts,
    package: fetched,
    rights,
    withheld: [...withheld, ...code.withheld, ...more.withheld, ...hosts],
  };
}

/** The host of a URL that `*:443` does not cover. */
function otherHostIn(word: string): string[] {
  const url = URL.parse(/https?:\/\/.*/.exec(word)?.[0] ?? "");
  const port = url?.port || (url?.protocol === "http:" ? "80" : "443");
  return url && (port !== "443" || isLoopback(url.hostname)) ? [`${url.hostname}:${port}`] : [];
}
