import type { JsonObject } from "@crystal-tools/contract/runner";
import { describeValue, didYouMean } from "@crystal-tools/schema";
import { spellingOf } from "../../fields.ts";
import type { Edited } from "../../json/edit.ts";
import { MAX_TOML_BYTES } from "../../limits.ts";
import { encodeText } from "../../text/encoding.ts";
import { splice } from "../../text/lines.ts";
import { outline, placeAt } from "../file/outline.ts";
import { readToml, stringAt, type Table, type TomlFile } from "../file/read.ts";
import { inline } from "./inline.ts";
import type { Layout, Source } from "./layout.ts";
import { tables } from "./tables.ts";

interface Opened extends Source {
  readonly layout: Layout;
  readonly entries: readonly unknown[];
  /** Each entry's name, if it has one. */
  readonly names: readonly (string | undefined)[];
}

/** The new text and the names it should hold, or why the change cannot be made. */
type Change = { readonly text: string; readonly names: Opened["names"] } | { readonly error: string };

/** Appends a tool, whose fields are shaped as in the file. Whether it would load is for the caller to check. */
export function addTomlTool(content: Uint8Array | string, fields: JsonObject): Edited {
  return edit(content, (file) => {
    const { name } = fields;
    if (typeof name !== "string") return { error: "The tool needs a name." };
    if (file.names.includes(name)) return { error: `There is already a tool called ${describeValue(name)}.` };
    return { text: file.layout.add(file, fields), names: [...file.names, name] };
  });
}

/** Takes out the tool's lines. Comments on lines of their own stay, those above it too. */
export function removeTomlTool(content: Uint8Array | string, name: string): Edited {
  return edit(content, (file) => {
    const index = file.names.indexOf(name);
    if (index === -1) return unknownTool(file, name);
    if (file.names.lastIndexOf(name) !== index) {
      // Removing the first would bring the second to life, unseen.
      return { error: `More than one tool is called ${describeValue(name)}. Edit the file to say which should go.` };
    }
    return { text: file.layout.remove(file, index), names: file.names.toSpliced(index, 1) };
  });
}

/** Changes the tool's `enabled`, or adds it under the name. */
export function setTomlToolEnabled(content: Uint8Array | string, name: string, enabled: boolean): Edited {
  return edit(content, (file) => {
    const { text, names } = file;
    const index = names.indexOf(name);
    if (index === -1) return unknownTool(file, name);
    const placeOf = (key: string): ReturnType<typeof placeAt> =>
      placeAt(file.root, [file.listKey, index, spellingOf(file.entries[index] as Table, key) ?? key]);

    const current = placeOf("enabled")?.value;
    if (current) return { text: splice(text, current.start, current.end, String(enabled)), names };
    const named = placeOf("name");
    if (enabled || !named?.value) return { text, names };
    return { text: file.layout.addPair(file, { start: named.start, end: named.value.end }, "enabled = false"), names };
  });
}

function edit(content: Uint8Array | string, change: (file: Opened) => Change): Edited {
  const before = readToml(content);
  if ("fault" in before) {
    const { line, message } = before.fault;
    return { error: `The file was left as it is, because line ${line ?? 1} cannot be read. ${message}` };
  }
  const list = listOf(before);
  if (!list) return { error: "The file was left as it is, because its tools do not start with [[tools]]." };

  const places = outline(before.text);
  const layout = placeAt(places.root, [list.listKey])?.value ? inline : tables;
  const changed = change({ ...list, ...places, text: before.text, layout });
  if ("error" in changed) return changed;

  const bytes = encodeText(changed.text, before.encoding);
  if (bytes.length > MAX_TOML_BYTES) return { error: `The file would be over ${MAX_TOML_BYTES / 2 ** 20} MiB.` };
  const after = readToml(bytes);
  if ("fault" in after) return { error: `The change would break the file. ${after.fault.message}` };
  const isAsMeant = JSON.stringify(listOf(after)?.names) === JSON.stringify(changed.names);
  return isAsMeant ? { content: bytes } : { error: "The change would disturb other tools. Edit the file by hand." };
}

function listOf({ root }: TomlFile): Pick<Opened, "listKey" | "entries" | "names"> | undefined {
  const listKey = spellingOf(root, "tools") ?? "tools";
  const entries = root[listKey] ?? [];
  if (!Array.isArray(entries)) return undefined;
  return { listKey, entries, names: entries.map((entry) => stringAt(entry, "name")) };
}

function unknownTool({ names }: Opened, name: string): Change {
  const known = names.filter((other) => other !== undefined);
  return { error: `There is no tool called ${describeValue(name)}.${didYouMean(name, known)}` };
}
