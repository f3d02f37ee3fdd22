import type { FieldPath } from "@crystal-tools/contract/runner";
import { stringAt } from "../work/json-values.ts";
import { isComputed, referenceIn, withWorkspace } from "./references.ts";
import { isPlainSetting, isSystemVariable } from "./secrets.ts";
import type { Conversion } from "./server.ts";

export const VARIABLE_KEYS = ["env", "environment", "env_vars"] as const;

/** Sorts a program's variables into settings and secrets. Gives them as they were written. */
export function convertVariables(server: Conversion): [string, string][] {
  const { fields } = server;
  const key = fields.has("environment") ? "environment" : "env";
  const written = server.privateEntries(key);
  const settings = written.flatMap(([name, value]) => {
    const setting = isUsable(server, name, fields.at(key, name)) ? convert(server, key, name, value) : undefined;
    return setting === undefined ? [] : [[name, setting]];
  });
  if (settings.length > 0) server.manifest.env = Object.fromEntries(settings);

  for (const [index, item] of (fields.array("env_vars") ?? []).entries()) {
    const name = stringAt(item) || stringAt(item, "name");
    const isGiven = written.some(([other]) => other === name);
    if (!isGiven && isUsable(server, name, fields.at("env_vars", index))) server.secrets.push({ name });
  }
  return written;
}

function isUsable(server: Conversion, name: string, at: FieldPath): boolean {
  if (/^[^\s=*\0]+$/.test(name) && !isSystemVariable(name)) return true;
  server.warn(at, "not-imported", 'Not imported. If the server needs it, put it in the set\'s "env".');
  return false;
}

/** Gives the value of a plain setting, or else declares a secret. */
function convert(server: Conversion, key: string, name: string, written: string): string | undefined {
  const at = server.fields.at(key, name);
  const value = withWorkspace(written);
  const { fallback, ...reference } = referenceIn(value) ?? {};
  if (fallback !== undefined && isPlainSetting(name, fallback)) {
    server.warn(at, "not-expanded", `Set to its default, whatever ${reference.from} holds.`);
    return fallback;
  }
  if (reference.from !== undefined && isSystemVariable(reference.from)) {
    server.obstruct(at, "not-expanded", `${name} is made from ${reference.from}.`, 'Write it out in "env".');
  } else if (referenceIn(value)) {
    if (fallback !== undefined) {
      const fix = `It may be a secret, and was not copied. Set ${reference.from}.`;
      server.obstruct(at, "value-not-copied", `${name} has a default value.`, fix);
    }
    server.secrets.push({ name, ...reference });
  } else if (!isComputed(value) && isPlainSetting(name, value)) {
    return value;
  } else if (isComputed(written)) {
    const fix = "A set cannot do that, so put the whole value in that variable.";
    server.obstruct(at, "not-expanded", `The agent puts the value of ${name} together.`, fix);
    server.secrets.push({ name });
  } else {
    server.secrets.push({ name, value: written });
  }
  return undefined;
}
