import path from "node:path";
import type { JsonObject, Note } from "@crystal-tools/contract/runner";
import { expandTilde, isInside, realLocation, statIfPresent } from "@crystal-tools/files";
import { errorsIn, HostError } from "@crystal-tools/store";
import { type AgentFile, readServers } from "../agents/read-servers.ts";
import { readFile, readJsonFile } from "../work/files.ts";
import { mistake } from "../work/job.ts";

export type Agent = "claude-code" | "claude-desktop" | "cursor" | "vscode" | "gemini" | "codex" | "opencode" | "pi";

const PROJECT_FILES: Readonly<Record<string, Agent>> = {
  ".mcp.json": "claude-code",
  ".cursor/mcp.json": "cursor",
  ".vscode/mcp.json": "vscode",
  ".gemini/settings.json": "gemini",
  ".codex/config.toml": "codex",
  "opencode.json": "opencode",
  "opencode.jsonc": "opencode",
  ".pi/mcp.json": "pi",
};
const OTHER_FILES: Readonly<Record<string, Agent>> = {
  "claude_desktop_config.json": "claude-desktop",
  ".pi/agent/mcp.json": "pi",
};
const BY_TABLE: Readonly<Record<string, Agent>> = { mcp_servers: "codex", servers: "vscode", mcp: "opencode" };
/** The other files in which an agent permits and denies tools. */
const SETTINGS: Partial<Record<Agent, readonly string[]>> = {
  "claude-code": [".claude/settings.json", ".claude/settings.local.json", "~/.claude/settings.json", "~/.claude.json"],
  cursor: [".cursor/cli.json", "~/.cursor/cli-config.json"],
  gemini: ["~/.gemini/settings.json"],
  opencode: ["~/.config/opencode/opencode.json", "~/.config/opencode/opencode.jsonc"],
};

export interface FoundFile extends AgentFile {
  readonly path: string;
  readonly content: Buffer;
  readonly agent: Agent;
  readonly settings: readonly { readonly path: string; readonly content: Buffer; readonly fields: JsonObject }[];
}

/** Reads the files that are named or, with none, those that the project has. One that is broken is only in `notes`. */
export function findAgentFiles(workspace: string, named: readonly string[]): { files: FoundFile[]; notes: Note[] } {
  const missing = named.find((file) => !statIfPresent(file));
  if (missing !== undefined) throw mistake(`There is no file ${missing}.`);
  const usual = Object.keys(PROJECT_FILES).map((name) => path.join(workspace, name));
  const paths =
    named.length > 0 ? named.map((file) => path.resolve(file)) : usual.filter((file) => statIfPresent(file)?.size);

  const files: FoundFile[] = [];
  const notes: Note[] = [];
  for (const [real, [file = "", ...links]] of Map.groupBy(paths, (each) => realLocation(each))) {
    if (named.length === 0 && !isInside(workspace, real)) {
      const message = "Skipped, since it is a link out of the project. To move its servers, name it.";
      notes.push({ level: "warning", code: "outside-workspace", message, file });
      continue;
    }
    try {
      const found = read(file, links, workspace);
      if (found.fields) files.push(found);
      else notes.push(...errorsIn(found.notes));
    } catch (error) {
      if (!(error instanceof HostError)) throw error;
      notes.push({ level: "error", code: "unreadable", message: `Its servers stay. ${error.message}`, file });
    }
  }
  return { files, notes };
}

/** `links` are other agents' names for the file. Throws if their settings cannot be read, since those may deny a tool. */
function read(file: string, links: readonly string[], workspace: string): FoundFile {
  const content = readFile(file);
  const plain = readServers(content, file, workspace);
  const agentOf = (each: string): Agent =>
    Object.entries({ ...PROJECT_FILES, ...OTHER_FILES }).find(([name]) => each.endsWith(`/${name}`))?.[1] ??
    BY_TABLE[plain.servers[0]?.table.at(-1) ?? ""] ??
    "claude-code";
  const settings = [file, ...links]
    .flatMap((each) => SETTINGS[agentOf(each)] ?? [])
    .map((name) => path.resolve(workspace, expandTilde(name)))
    .filter((each, index, all) => each !== file && all.indexOf(each) === index && statIfPresent(each)?.size)
    .map((each) => {
      const bytes = readFile(each);
      return { path: each, content: bytes, fields: readJsonFile(each, bytes) };
    });
  const others = settings.map(({ fields }) => fields);
  return { ...readServers(content, file, workspace, others), path: file, content, agent: agentOf(file), settings };
}
