import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { createInterface, type Interface } from "node:readline";
import type { SignInUser } from "@crystal-tools/contract/runner";
import { visible } from "@crystal-tools/manifest";
import type { Invocation } from "../command-line/command.ts";
import type { Output } from "../output/output.ts";
import { interruptible } from "./interrupt.ts";

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ["open"],
  win32: ["rundll32", "url.dll,FileProtocolHandler"],
};

/** Lends `work` the person at this terminal: their browser, and their stdin for a pasted redirect. */
export async function withSignInUser<T>(
  { options, out }: Pick<Invocation, "options" | "out">,
  work: (user: SignInUser) => Promise<T>,
): Promise<T> {
  let reader: Interface | undefined;
  const visit: SignInUser["visit"] = (address, paste) => {
    out.say(`To sign in, visit:\n\n${visible(address)}\n`);
    out.say(
      "If the browser is on another machine, it ends at a page that does not load. Paste that page's address here.",
    );
    if (!options["no-browser"]) openBrowser(address, out);
    reader = createInterface({ input: process.stdin }).on("line", (line) => {
      const fault = line.trim() && paste(line);
      if (fault) out.say(fault);
    });
  };
  try {
    return await interruptible((signal) => work({ visit, signal }));
  } finally {
    reader?.close();
  }
}

/** No shell sees the address, and the browser outlives this command. */
function openBrowser(address: string, out: Output): void {
  const named = process.env.BROWSER?.trim();
  const words = named ? (existsSync(named) ? [named] : named.split(/\s+/)) : OPENERS[process.platform];
  const [program = "xdg-open", ...args] = words ?? [];
  spawn(program, [...args, address], { stdio: "ignore", detached: true })
    .on("error", () => out.say(`${visible(program)} did not start, so open that address yourself.`))
    .unref();
}
