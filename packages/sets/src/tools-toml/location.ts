import { homedir } from "node:os";
import path from "node:path";
import type { Note } from "@crystal-tools/contract/runner";
import { realLocation, statOf } from "@crystal-tools/files";
import { absolute, configFile, defaultHome } from "@crystal-tools/store";
import type { Installation } from "../sets/installation.ts";
import { runnersOf } from "../sets/runners.ts";

/** The `tools.toml` in use, and every path where a new file would take its place. */
export function toolsTomlLocation({ home, config }: Installation): { file: string; considered: string[] } {
  const { dynamicTools } = config.crystalTools;
  const own = dynamicTools ? absolute(dynamicTools, home) : path.join(home, "tools.toml");
  if (dynamicTools || realLocation(home) !== realLocation(defaultHome())) return { file: own, considered: [own] };
  const opencrabs = path.join(homedir(), ".opencrabs", "tools.toml");
  return { file: !statOf(own) && statOf(opencrabs) ? opencrabs : own, considered: [own, opencrabs] };
}

/** The usual file need not exist, but one that the operator named was probably meant to. */
export function missingFileNotes(file: string, { home, config }: Installation): Note[] {
  if (!config.crystalTools.dynamicTools) return [];
  const message = `crystalTools.dynamicTools: There is no file ${file}. Correct the path, or create the file.`;
  return [{ level: "warning", code: "missing-file", message, file: configFile(home) }];
}

/** Without a runner for its tools, the file is not read. */
export function offersToolsToml({ runners }: Installation): boolean {
  return runnersOf(runners, "tools.toml").length > 0;
}
