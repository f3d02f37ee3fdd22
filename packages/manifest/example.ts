import { parseToolsJson, readExecSet } from "@crystal-tools/manifest";

const text = `{
  "runner": "exec",
  "description": "Count the lines of a file.",
  "schema": { "type": "object", "properties": { "file": { "type": "string" } } },
  "command": ["wc", "-l"],
  "pathArguments": ["flie"]
}`;

const manifest = parseToolsJson(text, {
  set: "count",
  file: "count/tools.json",
  report: (note) => console.log(`${note.file}:${note.line}: ${note.message}`),
});
if (manifest?.settings?.runner === "exec") {
  console.log(readExecSet(manifest.declaration) ?? "The set is refused.");
}
// Prints:
// count/tools.json:6: pathArguments[0]: "flie" is not in schema.properties. Did you mean "file"?
// The set is refused.
