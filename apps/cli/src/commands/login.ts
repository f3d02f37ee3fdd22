import type { SetInfo } from "@crystal-tools/host";
import { visible } from "@crystal-tools/manifest";
import { login } from "@crystal-tools/registry/internal";
import type { Invocation } from "../command-line/command.ts";
import { EXIT, type ExitCode } from "../exit.ts";
import { nextCommand } from "../scaffold/next-command.ts";
import { withSignInUser } from "../terminal/sign-in.ts";
import { registryOptions } from "../wiring/registry.ts";

export async function run(invocation: Invocation): Promise<ExitCode> {
  const { operands, options, out } = invocation;
  const where = await registryOptions(options);
  let isPinned = false;
  const onStart = ({ directory, summary, tools }: SetInfo): void => {
    isPinned = tools.length > 0;
    for (const line of summary) out.say(visible(`${directory} ${line}`));
  };
  const outcome = await withSignInUser(invocation, (user) =>
    login(where, operands[0] ?? "", user, { source: options.source, onStart }).catch((error: unknown) =>
      user.signal?.aborted ? undefined : Promise.reject(error),
    ),
  );
  if (!outcome) return EXIT.cancelled;

  const { set, url, changed, notes } = outcome;
  out.notes(notes);
  out.result({ set, url, signedIn: changed }, () =>
    visible(changed ? `Signed in to ${url}` : `${url} asks for no sign-in.`),
  );
  if (!isPinned) out.hint(`Next: ${nextCommand(`pin ${set}`, options)}`);
  return EXIT.done;
}
