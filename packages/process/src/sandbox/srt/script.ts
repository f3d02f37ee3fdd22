import { definedIn } from "../environment.ts";
import type { Launch } from "../program.ts";

/**
 * The script that srt runs. It removes itself, which shows that the sandbox started. It stays as the program's parent,
 * because srt reports a signal as the status 0 or 1, and a shell as 128 + N.
 */
export function scriptFor({ program, args, cwd, env }: Launch, channel: string): string {
  const variables = definedIn(env).filter(([name]) => /^[A-Za-z_]\w*$/.test(name));
  return [
    `cd ${quote(cwd)} && /bin/rm -- "$0" || exit`,
    "unset OLDPWD NO_PROXY no_proxy",
    "trap : TERM",
    // The shell's own report of a signal is not the program's output.
    "exec 9>&2 2>/dev/null",
    "(",
    ...variables.map(([name, value]) => `export ${name}=${quote(value)}`),
    `exec ${[program, ...args].map(quote).join(" ")} 2>&9 9>&- ${channel}`,
    ")",
    "exit $?",
    "",
  ].join("\n");
}

function quote(text: string): string {
  if (text.includes("\0")) throw new Error("an argument or a variable holds a NUL character");
  return `'${text.replaceAll("'", String.raw`'\''`)}'`;
}
