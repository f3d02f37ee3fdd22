import { program } from "../../programs.ts";
import type { Scratch } from "../../scratch.ts";
import { addModuleSet, EXEC_ECHO } from "../../sets.ts";
import { runCli } from "../cli.ts";

/** Every process that hangs runs this: it can be told from any other, and ends by itself if it is ever left behind. */
export const HANG = `sleep 120.${process.pid}`;

/** For the tools that are meant to time out. */
const BRIEF = { timeoutSeconds: 1 };

/** The sets and rules whose files change while calls run. Each `edition` is different text that does the same. */
export function writeEditedFiles(scratch: Scratch, edition: number): void {
  scratch.addSet("exec_edited", { ...EXEC_ECHO, description: `Edition ${edition}.` });
  addModuleSet(scratch, "module_edited", `({ text }) => text + " of edition ${edition}"`);
  const onPaths = (glob: string) => ({ tool: "exec_ruled", when: { path: { glob } } });
  scratch.write("home/rules.json", {
    rules: [
      { id: "docs", ...onPaths("docs/**"), decision: "allow" },
      { id: "keep-final", ...onPaths("docs/final/**"), decision: "deny", reason: `Edition ${edition}.` },
    ],
  });
}

export async function writeTools(scratch: Scratch, origin: string): Promise<void> {
  writeEditedFiles(scratch, 0);
  writeExecSets(scratch, origin);
  writeModuleSets(scratch);
  scratch.write("home/tools.toml", dynamicTools(origin));

  // The tool that crashes has a server of its own, since a crash fails every call that its server has under way.
  const server = { runner: "mcp", command: [process.execPath, program("soak-server.js")] };
  scratch.addSet("mcp", { ...server, prefix: "mcp_", exclude: ["crashes"] });
  scratch.addSet("frail", { ...server, prefix: "frail_", include: ["crashes"] });
  await runCli(scratch, "pin", "mcp", "frail");
}

function writeExecSets(scratch: Scratch, origin: string): void {
  const script = (name: string, line: string, fields?: object): void =>
    scratch.addSet(name, { ...EXEC_ECHO, command: ["sh", "-c", line], ...fields });
  scratch.addSet("exec_echo", EXEC_ECHO);
  scratch.addSet("exec_asks", { ...EXEC_ECHO, approval: "ask" });
  script("exec_waits", HANG);
  script("exec_stubborn", `trap '' TERM; ${HANG} & ${HANG}`, BRIEF);
  script("exec_floods", "yes | head -c 8000000 >&2 & yes | head -c 8000000; wait");
  script("exec_crashes", "cat; kill -KILL $$");
  scratch.addSet("exec_ruled", { ...EXEC_ECHO, approval: "inherit" });

  const sandbox = true;
  script("sandbox_echo", "cat", { sandbox });
  script("sandbox_waits", HANG, { sandbox });
  script("sandbox_pries", `cat '${scratch.write("user/diary.txt", "Made up.")}'`, { sandbox });
  const permissions = { network: [new URL(origin).host] };
  script("sandbox_fetches", `curl --silent --fail --get --data-urlencode text@- ${origin}/echo`, {
    sandbox,
    permissions,
  });
}

function writeModuleSets(scratch: Scratch): void {
  // Out of step with each other, so that replies overtake one another.
  const afterAWhile = "({ text }) => new Promise((done) => setTimeout(done, Math.random() * 5, text))";
  addModuleSet(scratch, "module_echo", afterAWhile);
  addModuleSet(scratch, "module_process", afterAWhile, { isolation: "process" });
  addModuleSet(scratch, "module_waits", "(_, { signal }) => new Promise((_, fail) => (signal.onabort = fail))");
  addModuleSet(scratch, "module_throws", "({ text }) => new Promise(() => setTimeout(() => { throw Error(text); }))");
  addModuleSet(scratch, "module_loops", "() => { for (;;); }", BRIEF);
  addModuleSet(scratch, "module_hoards", "() => { for (const all = []; ; ) all.push([all.length]); }", {
    memoryMb: 16,
  });
}

function dynamicTools(origin: string): string {
  const tool = (name: string, fields: string): string => `[[tools]]
name = "${name}"
description = "A tool for the soak."
requires_approval = false
params = [{ name = "text" }]
${fields}
`;
  const shell = (name: string, command: string): string => tool(name, `executor = "shell"\ncommand = '${command}'`);
  const http = (path: string, seconds = 30): string =>
    tool(`http_${path}`, `executor = "http"\nurl = "${origin}/${path}?text={{text}}"\ntimeout_secs = ${seconds}`);
  return [
    shell("shell_echo", "printf %s {{text}}"),
    shell("shell_file", 'cat "$OPENCRABS_PARAMS"'),
    shell("shell_waits", `test -f "$OPENCRABS_PARAMS" && ${HANG}`),
    ...["echo", "reset", "circle", "flood", "waits"].map((path) => http(path)),
    http("stall", 1),
  ].join("\n");
}
