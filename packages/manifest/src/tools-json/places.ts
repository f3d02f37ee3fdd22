import type { FieldPath, OpenContext } from "@crystal-tools/contract/runner";
import type { Fields } from "../fields.ts";

/** What is known of a set's places. A placeholder for one that is not known stays as it is. */
export type PlaceContext = Partial<Pick<OpenContext, "workspaceRoot" | "dataDirectories">>;

const PLACES: Readonly<
  Record<string, (context: PlaceContext, directory: string, userHome: string) => string | undefined>
> = {
  "{{crystal.workspace}}": (context) => context.workspaceRoot,
  "{{crystal.userHome}}": (_, _directory, userHome) => userHome,
  "{{crystal.toolDir}}": (_, directory) => directory,
  "{{crystal.toolData}}": (context) => context.dataDirectories?.().global,
  "{{crystal.projectData}}": (context) => context.dataDirectories?.().project,
};

/** Takes in near misses too, so that they can be pointed out. */
const PLACEHOLDER = /\{\{\s*crystal\.[^{}]*\}\}/gi;

/** Replaces the placeholders in a manifest's own text. Never give it a model's argument. */
export function fillPlaces(text: string, directory: string, userHome: string, context: PlaceContext = {}): string {
  return text.replace(PLACEHOLDER, (written) => PLACES[written]?.(context, directory, userHome) ?? written);
}

export function fillVariables(
  env: Readonly<Record<string, string>>,
  directory: string,
  userHome: string,
  context: PlaceContext,
): Record<string, string> {
  return Object.fromEntries(
    Object.entries(env).map(([name, value]) => [name, fillPlaces(value, directory, userHome, context)]),
  );
}

export function adviseOnPlaces(fields: Fields, at: FieldPath, text: string): void {
  const unknown = text.match(PLACEHOLDER)?.find((written) => !PLACES[written]);
  if (unknown === undefined) return;
  const message = `${unknown} is left as written. Only these are replaced: ${Object.keys(PLACES).join(", ")}.`;
  fields.report({ level: "advice", code: "unknown-placeholder", message, at });
}
