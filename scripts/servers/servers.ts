export interface Server {
  readonly package: string;
  /** What follows the origin in `add`. */
  readonly options?: readonly string[];
  /** A call that needs no network, and some of what it gives. */
  readonly call?: { readonly words: readonly string[]; readonly gives: RegExp };
}

export const SERVERS: readonly Server[] = [
  {
    package: "@modelcontextprotocol/server-filesystem",
    options: ["--", "."],
    call: { words: ["read_text_file", "path=notes.txt"], gives: /the project's notes/ },
  },
  {
    package: "@modelcontextprotocol/server-memory",
    options: ["--env", "MEMORY_FILE_PATH={{crystal.projectData}}/memory.jsonl"],
    call: {
      words: ["create_entities", 'entities=[{"name":"Ada","entityType":"person","observations":[]}]'],
      gives: /Ada/,
    },
  },
  { package: "@modelcontextprotocol/server-everything", call: { words: ["echo", "message=hello"], gives: /hello/ } },
  { package: "@modelcontextprotocol/server-sequential-thinking" },
  {
    package: "@modelcontextprotocol/server-github",
    options: ["--secret", "GITHUB_PERSONAL_ACCESS_TOKEN@api.github.com"],
  },
  { package: "@playwright/mcp" },
  { package: "@upstash/context7-mcp", options: ["--host", "context7.com"] },
  { package: "@notionhq/notion-mcp-server", options: ["--secret", "NOTION_TOKEN@api.notion.com"] },
  { package: "chrome-devtools-mcp" },
  { package: "firecrawl-mcp", options: ["--secret", "FIRECRAWL_API_KEY@api.firecrawl.dev"] },
];
