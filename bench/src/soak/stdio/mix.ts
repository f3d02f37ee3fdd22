/** One kind of call, and the reply that is right for it. */
export interface Kind {
  readonly name: string;
  /** How many of each 10,000 calls. */
  readonly share: number;
  /** `name` by default. */
  readonly tool?: string;
  /** `{ text: token }` by default. */
  readonly arguments?: (token: string) => object;
  /** With `echo`, it succeeds and gives its own token back. With `cancelled`, the client gives up and gets no reply. */
  readonly expect: "echo" | "cancelled" | { readonly succeeds: RegExp } | { readonly fails: RegExp };
}

export const KINDS: readonly Kind[] = [
  { name: "exec_echo", share: 1400, arguments: (text) => ({ text, path: "notes.txt" }), expect: "echo" },
  { name: "exec_edited", share: 300, expect: "echo" },
  { name: "module_echo", share: 2100, expect: "echo" },
  { name: "module_edited", share: 600, expect: "echo" },
  { name: "module_process", share: 500, expect: "echo" },
  { name: "shell_echo", share: 700, expect: "echo" },
  { name: "shell_file", share: 300, expect: "echo" },
  { name: "http_echo", share: 1200, expect: "echo" },
  { name: "mcp_echo", share: 800, expect: "echo" },
  { name: "sandbox_echo", share: 400, expect: "echo" },
  { name: "sandbox_fetches", share: 50, expect: "echo" },

  {
    name: "allowed by a rule",
    share: 200,
    tool: "exec_ruled",
    arguments: (text) => ({ text, path: "docs/a.md" }),
    expect: "echo",
  },
  {
    name: "denied by a rule",
    share: 200,
    tool: "exec_ruled",
    arguments: (text) => ({ text, path: "docs/final/a.md" }),
    expect: { fails: /keep-final/ },
  },
  { name: "sandbox_pries", share: 95, expect: { fails: /\[sandbox\]/ } },

  { name: "invalid", share: 400, tool: "exec_echo", arguments: () => ({ text: [1] }), expect: { fails: /must be/ } },
  { name: "unknown_tool", share: 100, expect: { fails: /no tool named/ } },
  { name: "exec_asks", share: 200, expect: { fails: /needs the operator's approval/ } },
  {
    name: "credential path",
    share: 200,
    tool: "exec_echo",
    arguments: (text) => ({ text, path: ".env" }),
    expect: { fails: /needs the operator's approval/ },
  },

  { name: "exec_waits", share: 25, expect: "cancelled" },
  { name: "module_waits", share: 25, expect: "cancelled" },
  { name: "shell_waits", share: 25, expect: "cancelled" },
  { name: "http_waits", share: 25, expect: "cancelled" },
  { name: "mcp_waits", share: 25, expect: "cancelled" },
  { name: "sandbox_waits", share: 25, expect: "cancelled" },

  { name: "exec_stubborn", share: 10, expect: { fails: /Timed out/ } },
  { name: "exec_floods", share: 5, expect: { succeeds: /truncated/ } },
  { name: "exec_crashes", share: 20, expect: { fails: /signal SIGKILL/ } },
  { name: "module_throws", share: 20, expect: { fails: /token/ } },
  { name: "module_loops", share: 2, expect: { fails: /Timed out|context ended/ } },
  { name: "module_hoards", share: 3, expect: { fails: /out of memory/ } },
  { name: "frail_crashes", share: 5, expect: { fails: /exit|ended|stopped/i } },
  { name: "http_stall", share: 10, expect: { fails: /Timed out/ } },
  { name: "http_reset", share: 10, expect: { fails: /reset|closed/i } },
  { name: "http_circle", share: 5, expect: { fails: /redirect/i } },
  { name: "http_flood", share: 5, expect: { succeeds: /truncated/ } },

  {
    name: "reload",
    share: 10,
    tool: "tool_manage",
    arguments: () => ({ action: "reload" }),
    expect: { succeeds: /Reloaded/ },
  },
];

const DECK = KINDS.flatMap((kind) => Array.from({ length: kind.share }, () => kind));
/** A prime, so that stepping by it deals each card once, in the same scattered order on every run. */
const STRIDE = 6173;

export function kindAt(index: number): Kind {
  return DECK[(index * STRIDE) % DECK.length] as Kind;
}
