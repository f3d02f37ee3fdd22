import type { Scratch } from "../trials/scratch.ts";

/** One red pixel. */
const PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==";

const PROGRESS = `import { defineTool } from "@crystal-tools/contract";

export default defineTool({
  name: "test_tool_with_progress",
  description: "Reports its progress three times.",
  schema: { type: "object" },
  async invoke(_, { progress }) {
    for (const message of ["Starting", "Halfway", "Finishing"]) {
      progress(message);
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    return "Done.";
  },
});
`;

/** Writes the tools that the suite calls by name, as ordinary home sets. */
export function writeTools(scratch: Scratch): void {
  const write = (file: string, content: unknown): string => scratch.write(`user/.crystal/tools/${file}`, content);
  const addSet = (name: string, command: string[], fields: object = {}): string =>
    write(`${name}/tools.json`, {
      runner: "exec",
      description: "A tool for the suite.",
      schema: { type: "object" },
      command,
      ...fields,
    });

  for (const name of ["test_simple_text", "test_logging_tool"]) {
    addSet(name, ["echo", "Some text."]);
  }
  addSet("test_error_handling", ["sh", "-c", "echo This tool always fails.; exit 1"]);
  const image = { images: [{ mimeType: "image/png", base64: PNG }] };
  addSet("test_image_content", ["echo", JSON.stringify(image)], { output: "content" });
  addSet("test_region", ["cat"], {
    schema: { type: "object", properties: { region: { type: "string", "x-mcp-header": "Region" } } },
  });
  write("progress/index.mjs", PROGRESS);
  write("progress/tools.json", { runner: "module", entry: "index.mjs" });

  // The server watches its sets, so rewriting one changes the list of tools.
  const rewritten = addSet("test_rewritten", ["true"]);
  addSet("test_trigger_tool_change", ["sh", "-c", 'sed -i "s/suite[^\\"]*/suite, edition $$./" "$0"', rewritten]);

  // The one question that our server puts is the approval form.
  const asking = [
    "test_streaming_elicitation",
    ...["elicitation", "tampered_state"].map((name) => `test_input_required_result_${name}`),
  ];
  for (const name of asking) addSet(name, ["echo", "Approved."], { approval: "ask" });
}
