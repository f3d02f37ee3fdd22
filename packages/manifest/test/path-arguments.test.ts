import { likelyPathArguments } from "@crystal-tools/manifest/internal";
import { expect, test } from "vitest";

const text = (description?: string) => ({ type: "string", ...(description && { description }) });

test.each<[string, object, boolean]>([
  ["outputDir", text(), true],
  ["filepath", text(), true],
  ["directories", { type: "array", items: text() }, true],
  ["source", text(), true],
  ["destination", text("Where to copy it."), true],
  ["into", text("The path of the directory to write to."), true],
  ["repo", text("Absolute path, such as /srv/app"), true],
  ["base", text("Working directory for the build"), true],
  ["target", text("The file to write."), true],
  ["root", text("Local folder to scan"), true],
  ["upload", text("The file to upload, in base64."), false],
  ["upload", text("The file to attach: its ID or URL."), false],
  ["fileId", text("The file to update."), false],
  ["parent", text("The Drive folder to put it in."), false],
  ["path", { type: "integer" }, false],
  ["profile", text(), false],
  ["jsonPath", text(), false],
  ["source", text("The language to translate from."), false],
  ["source", { type: "string", enum: ["web", "news"] }, false],
  ["folder", text("The mailbox, such as INBOX."), false],
  ["filename", text("The name to give the file."), false],
  ["content", text("The text to write to the file at that path."), false],
  ["route", text("The URL path to request."), false],
])("%s as %j: %s", (name, property, isPath) => {
  const schema = { type: "object", properties: { [name]: property as never } };
  expect(likelyPathArguments(schema)).toEqual(isPath ? [name] : []);
});
