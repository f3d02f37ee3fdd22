import type { ModuleTool } from "@crystal-tools/contract";
import type { AuthorApproval, Catalog, Confinement, Tool, ToolDefinition } from "@crystal-tools/contract/runner";
import type { ToolSource } from "@crystal-tools/store";

/** A host always gives `readOnly` and `confinement`. An entry that you build yourself may leave them out. */
export interface CatalogEntry extends ToolDefinition {
  readonly catalogs: readonly Catalog[];
  readonly source: ToolSource;
  /** The set's directory name. Built-in and dynamic tools have none. */
  readonly set: string | null;
  readonly runner: string | null;
  readonly approval: { readonly declared: AuthorApproval; readonly effective: AuthorApproval };
  readonly classifier: boolean;
  readonly timeoutSeconds: number | "unlimited";
  /** The environment variables that it is known to read, its secrets among them. */
  readonly variables: readonly string[];
  /** The author's word that it changes nothing. Only confinement enforces that. */
  readonly readOnly?: boolean;
  readonly confinement?: Confinement;
  /** What its set tells a model of all its tools, such as an MCP server's pinned instructions. */
  readonly instructions?: string;
}

/** A tool of the embedding agent. It joins the same catalogs and takes the same call path. */
export interface ContributedTool extends Tool {
  /** Its place in catalog order. Only a `builtin` or `skill` may use a reserved name. */
  readonly role: "builtin" | "plugin" | "skill";
  /** Where its calls start: `write` by default. An ordinary `read` passes in every mode. */
  readonly risk?: "read" | "write";
  /** 120 by default. */
  readonly timeoutSeconds?: number | "unlimited";
}

/** What `defineTool` returns. It is contributed as a `plugin`, and runs in this process. */
export type DefinedTool = Pick<ModuleTool, "name" | "description" | "schema">;
