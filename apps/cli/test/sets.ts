import { execManifest, type World, world } from "test-kit";
import { BIN, cliIn } from "test-kit/cli";
import { directCli } from "./direct.ts";

/** `cli` calls the source in this process, and `built` starts the bundle. */
export function setUp() {
  const w = world();
  return { w, cli: directCli(w), built: cliIn(w) };
}

interface ScriptOptions {
  source?: "home" | "project";
  properties?: object;
  [field: string]: unknown;
}

/** A one-tool set that runs a shell script. Other options go into its manifest. */
export function scriptSet(w: World, name: string, body: string, options: ScriptOptions = {}) {
  const { source = "home", properties = {}, ...fields } = options;
  return w.set(source, name, execManifest(["sh", "./run.sh"], properties, fields), { "run.sh": `${body}\n` });
}

/** A `PATH` on which a shell finds the built CLI by its name. */
export function pathWithCli(w: World) {
  w.write("bin/crystal-tools", `#!/bin/sh\nexec '${process.execPath}' '${BIN}' "$@"\n`);
  return `${w.at("bin")}:${process.env.PATH}`;
}
