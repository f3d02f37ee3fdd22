import { confineAgain, wishToRunUnconfined } from "@crystal-tools/installer/internal";
import { openInstallation } from "@crystal-tools/sets/internal";
import type { Invocation } from "../command-line/command.ts";
import { nextCommand } from "../scaffold/next-command.ts";
import { canAsk } from "../terminal/ask.ts";
import { confirm } from "../terminal/confirm.ts";
import { registryOptions } from "../wiring/registry.ts";

/** After `trust`: a question of its own for each added set that wants to run unconfined. `--yes` does not answer it. */
export async function offerUnconfined({ options, out }: Invocation, trusted: readonly string[]): Promise<void> {
  const installation = openInstallation(await registryOptions(options));
  for (const name of trusted) {
    const agree = await wishToRunUnconfined(installation, name);
    if (!agree) continue;
    const question = `\n${name} asks to run outside the sandbox, with all of your rights. Let it?`;
    if (installation.sandboxRequired) {
      out.hint(`${name} asks to run unconfined. It stays in the sandbox, which is required here.`);
    } else if (options.unconfined || (!options.yes && canAsk(out) && (await confirm(out, question)))) {
      await agree();
      out.hint(`${name} now runs outside the sandbox, with all of your rights.`);
    } else {
      out.hint(`${name} stays in the sandbox. To let it out:\n  ${nextCommand(`trust ${name} --unconfined`, options)}`);
    }
  }
}

export async function withdrawUnconfined({ options }: Invocation, revoked: readonly string[]): Promise<void> {
  await confineAgain(openInstallation(await registryOptions(options)), revoked);
}
