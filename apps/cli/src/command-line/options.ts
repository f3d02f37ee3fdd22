/** Names that completion looks up when it is asked, or leaves to the shell. */
export type Completer = "set" | "tool" | "file" | "folder";

export interface Option {
  readonly summary: string;
  /** What help calls its value. An option without one is a switch. */
  readonly value?: string;
  readonly choices?: readonly string[];
  readonly completes?: Completer;
  readonly repeats?: boolean;
  readonly short?: string;
  /** Every command takes it. Any other option must be named by its command. */
  readonly global?: boolean;
}

/** Every option of every command. One table means that an option reads the same wherever it stands. */
export const OPTIONS = {
  home: {
    global: true,
    value: "DIR",
    completes: "folder",
    summary: "Where your sets and settings live (default: CRYSTAL_HOME, else ~/.crystal)",
  },
  workspace: {
    global: true,
    value: "DIR",
    completes: "folder",
    summary: "The project that tools work in (default: this directory)",
  },
  approval: {
    global: true,
    value: "MODE",
    choices: ["plan", "default", "edit", "review", "audit", "full"],
    summary: "How calls are approved",
  },
  catalog: { global: true, value: "NAME", choices: ["plan", "work"], summary: "The catalog to use" },
  format: { global: true, value: "FORMAT", choices: ["table", "text", "json"], summary: "How to print" },
  "disable-tool": {
    global: true,
    value: "NAME",
    completes: "tool",
    repeats: true,
    summary: "Leave out this tool; may be repeated",
  },
  "no-images": { global: true, summary: "Act for a model that takes only text" },
  sandbox: { global: true, summary: "Run every program in the sandbox, whatever its manifest says" },
  help: { global: true, short: "h", summary: "Show the commands, or one command's options" },
  version: { global: true, short: "V", summary: "Show the version" },

  "accept-rights": { summary: "With --yes, also accept a version that asks for more rights" },
  approver: { summary: "The old spelling of --self-approve" },
  args: { value: "JSON", summary: "The arguments as one JSON object; - reads it from stdin" },
  "base-url": { value: "URL", summary: "Where the API is, in place of the document's server" },
  bin: { value: "NAME", summary: "Which of the package's programs is the server" },
  caller: { value: "NAME", summary: "The caller whose calls to show, or to explain" },
  "dry-run": { summary: "Show what would change, and change nothing" },
  env: { value: "NAME=VALUE", repeats: true, summary: "Give it this setting; may be repeated" },
  events: { summary: "Show the changes and the answers instead of the calls" },
  follow: { summary: "Keep up with changes: to a trusted set's files, or to the log" },
  for: {
    value: "PROVIDER",
    choices: ["openai", "anthropic", "gemini"],
    summary: "Print the array that this API takes",
  },
  host: { value: "HOST", repeats: true, summary: "Let it reach this host; may be repeated" },
  http: { value: "[HOST:]PORT", summary: "Serve many callers over HTTP instead" },
  limit: { value: "N", summary: "Only the newest N calls" },
  name: { value: "NAME", summary: "The name of the new set" },
  names: { value: "KIND", choices: ["set", "tool"], summary: "Print the names of this kind" },
  "no-auth": { summary: "Take requests without a token, on a loopback address only" },
  "no-browser": { summary: "Only print the address to sign in at" },
  only: { value: "ID_OR_TAG", repeats: true, summary: "Import only this operation or tag; may be repeated" },
  "only-reached": { summary: "Replace *:443 by the hosts that the set has reached" },
  path: { value: "FOLDER", summary: "The set's folder in the repository" },
  port: { value: "N", summary: "The port on loopback (default: a free one)" },
  portable: { summary: "Print a configuration that a team can commit" },
  read: { value: "PATH", completes: "file", repeats: true, summary: "Let it read this path; may be repeated" },
  "read-only": { summary: "Let it change nothing in the project" },
  revoke: { summary: "Withdraw trust instead" },
  rules: { summary: "Trust the allow rules of the project's rules.json instead" },
  "run-scripts": { summary: "Run install scripts and builds, in the sandbox" },
  secret: {
    value: "NAME[@HOST]",
    repeats: true,
    summary: "Give it this secret or, with a host, a stand-in; may be repeated",
  },
  "self-approve": { summary: "Let this caller approve its own calls" },
  since: { value: "TIME", summary: "Only the calls since then: 2h, 3d, or an ISO date or time" },
  source: { value: "TREE", choices: ["home", "project"], summary: "The tree of sets" },
  structured: {
    value: "WHEN",
    choices: ["on", "off"],
    summary: "Send structuredContent to every client, or to none",
  },
  status: {
    value: "STATUS",
    choices: ["success", "failure", "timeout", "invalid", "denied", "cancelled"],
    summary: "Only the calls that ended this way",
  },
  strict: { summary: "Fail on a warning too" },
  template: { value: "KIND", choices: ["sh", "python", "node", "module"], summary: "What the set is written in" },
  to: { value: "VERSION", summary: "The version, range or git ref to move to" },
  tool: { value: "NAME", completes: "tool", summary: "Only the calls of this tool" },
  unconfined: { summary: "Let an added set run outside the sandbox, with all your rights" },
  undo: { summary: "Put back the agents' files that the last init changed" },
  until: { value: "TIME", summary: "Only the calls before then, written as for --since" },
  url: { value: "URL", summary: "The address of a shared server" },
  watch: { summary: "Reload when sets, settings or trust change" },
  write: {
    value: "PATH",
    completes: "file",
    repeats: true,
    summary: "Let it read and write this path; may be repeated",
  },
  yes: { short: "y", summary: "Answer yes. For a call, allow it once unless it is forbidden" },
} as const;

export type OptionName = keyof typeof OPTIONS;

type ValueOf<Declared> = Declared extends { choices: readonly (infer Choice)[] }
  ? Choice
  : Declared extends { repeats: true }
    ? readonly string[]
    : Declared extends { value: string }
      ? string
      : true;

/** The options that were given, already checked against their choices. */
export type Options = { readonly [Name in OptionName]?: ValueOf<(typeof OPTIONS)[Name]> };

export const GLOBAL_OPTIONS: readonly OptionName[] = (Object.keys(OPTIONS) as OptionName[]).filter(
  (name) => optionNamed(name)?.global,
);

export function optionNamed(name: OptionName): Option;
export function optionNamed(name: string): Option | undefined;
export function optionNamed(name: string): Option | undefined {
  return Object.hasOwn(OPTIONS, name) ? OPTIONS[name as OptionName] : undefined;
}
