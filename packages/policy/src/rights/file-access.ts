import path from "node:path";
import type { FileAccess } from "@crystal-tools/contract/runner";
import { isInside } from "@crystal-tools/files";
import { createFence, type Fence, hasLayout, layoutOf, orRefused } from "../fence/fence.ts";
import { View } from "../fence/view.ts";
import { AccessTable, type Mode, type Obstacle } from "./access-table.ts";
import { commonGitFolder, type Opening, standingOpenings } from "./openings.ts";
import type { Rights } from "./rights.ts";

/** The rights of an isolate, which asks before each use of a file. */
export function fileAccess(fence: Fence, rights: Rights): FileAccess {
  // A caller's own fence does the judging. One of ours can leave out what a read does not need.
  const isOurs = hasLayout(fence);
  const layout = layoutOf(isOurs ? fence : createFence({ workspace: fence.workspace }));
  const inWorkspace = { read: rights.stage !== "loading", write: rights.stage === "running" && !rights.readOnly };
  let table: AccessTable | undefined;

  return (asked, mode, options) => {
    const view = new View(layout);
    // To a file system call, `~` is a name like any other.
    const written = asked.startsWith("~") ? `./${asked}` : asked;
    const file = isOurs
      ? orRefused(() => view.rate(written, options?.follow, mode !== "write"))
      : fence.judge(written, options);
    if ("invalid" in file) return { allowed: false, rule: `the path ${file.invalid}` };

    // Most calls touch only ordinary files of the workspace, and never need the table.
    const isOrdinary = !file.credential && !file.privileged && isInside(layout.workspace, file.path);
    if (isOrdinary && inWorkspace[mode]) return { allowed: true, path: file.path };

    table ??= new AccessTable(openingsOf(view, rights));
    const obstacle = table.obstacle(file, mode);
    return obstacle ? { allowed: false, rule: ruleFor(obstacle, mode, rights) } : { allowed: true, path: file.path };
  };
}

function openingsOf(view: View, rights: Rights): Opening[] {
  const { workspace } = view.layout;
  if (rights.stage !== "running") {
    const folders = [rights.setDirectory, rights.stage === "classifying" ? workspace : undefined];
    return folders.filter((folder) => folder !== undefined).map((folder) => ({ path: folder, writable: false }));
  }
  const writable = !rights.readOnly;
  const openings = [
    { path: workspace, writable },
    ...(rights.outsideWorkspace ? [{ path: path.parse(workspace).root, writable }] : []),
    ...standingOpenings(view, rights),
    ...rights.approvedPaths.map(({ path, credential, privileged }) => ({ path, writable, credential, privileged })),
  ];
  return [...openings, ...commonGitFolder(view, openings)];
}

function ruleFor(obstacle: Obstacle, mode: Mode, rights: Rights): string {
  if (rights.stage === "running" && rights.readOnly && mode === "write") {
    return 'a "readOnly" tool may write only its data directories';
  }
  const unless = `unless it is an approved path argument, or "permissions.${mode}" names it`;
  if (obstacle === "credential") return `a credential path cannot be read or written ${unless}`;
  if (obstacle === "privileged") return `a path that defines tools or runs code later cannot be written ${unless}`;
  switch (rights.stage) {
    case "loading":
      return "outside a call, a set may only read its own directory";
    case "classifying":
      return "a pre-classifier may only read the workspace and its own set";
    case "running":
      return `a path outside the workspace must be an approved path argument, be declared by the pre-classifier, or be in "permissions.${mode}"`;
  }
}
