import path from "node:path";
import { statIfPresent } from "@crystal-tools/files";
import { HostError } from "@crystal-tools/store";
import { type OriginSpec, parseOrigin } from "../fetching/origin-spec.ts";

/** Each hands its work to something that a sandbox does not hold. */
const ESCAPES = /^(docker(-compose)?|podman|nerdctl|kubectl|sudo|doas|ssh|wsl|flatpak|snap|systemd-run)$/;
const WRAPPERS = /^(env|(ba|da|z)?sh|cmd)$/;
const BEFORE_A_PROGRAM = /^(-|\w+=|(\/c|env|exec)?$)/;
const HARMLESS = /^(-y|--yes|-q|--quiet|--silent|--prefer-offline|--prefer-online|--refresh|--)$/;

export type Launch =
  | { readonly kind: "package"; readonly origin: OriginSpec; readonly bin?: string; readonly args: readonly string[] }
  /** A program that the project's own `node_modules` has, which `npx` would have run. */
  | { readonly kind: "dependency"; readonly command: readonly string[] }
  | { readonly kind: "unconfinable"; readonly program: string }
  | { readonly kind: "program" };

/** What a command really starts. An option that is not understood leaves it a program like any other. */
export function launchOf([first = "", ...words]: readonly string[], folder: string): Launch {
  const program = nameOf(first);
  const started = WRAPPERS.test(program) ? programsIn(words.join(" ")) : [program];
  const escaping = started.find((name) => ESCAPES.test(name));
  if (escaping) return { kind: "unconfinable", program: escaping };
  if (program !== "npx" && program !== "uvx") return { kind: "program" };

  let from: string | undefined;
  while (words[0]?.startsWith("-")) {
    const [option = "", ...inline] = (words.shift() ?? "").split("=");
    const namesPackage = (program === "npx" ? ["-p", "--package"] : ["--from"]).includes(option);
    if (namesPackage && from === undefined) from = inline.join("=") || words.shift();
    else if (!HARMLESS.test(option)) return { kind: "program" };
  }
  const [target = "", ...args] = words;
  if (program === "npx" && from === undefined && /^[\w.-]+$/.test(target)) {
    if (statIfPresent(path.join(folder, "node_modules/.bin", target))) return { kind: "dependency", command: words };
  }
  const wanted = from ?? target;
  try {
    const origin = parseOrigin(
      program === "npx" ? `npm:${wanted}` : `pypi:${wanted.replace(/@latest$/, "").replace("@", "==")}`,
    );
    return { kind: "package", origin, bin: from === undefined ? undefined : target, args };
  } catch (error) {
    if (error instanceof HostError) return { kind: "program" };
    throw error;
  }
}

function programsIn(script: string): string[] {
  const commands = script.split(/[;&|\n]/).map((command) => command.split(/\s+/));
  return commands.map((words) => nameOf(words.find((word) => !BEFORE_A_PROGRAM.test(word)) ?? ""));
}

function nameOf(program: string): string {
  return path.basename(program).replace(/\.(exe|cmd)$/, "");
}
