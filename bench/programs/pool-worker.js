import { realpathSync } from "node:fs";
import { resolve } from "node:path";

export default function echo({ text, path, workspace }) {
  if (path) realpathSync.native(resolve(workspace, path));
  return text;
}
