import { printedBy } from "../../supervision/printed-by.ts";

const TRIAL = ["--unshare-user", "--disable-userns", "--ro-bind", "/", "/", "/bin/sh", "-c", ""];
const able = new Set<string>();

/** bubblewrap before 0.8 cannot, nor can one in a container whose /proc/sys is read-only. A no is not remembered. */
export async function canDisableUserns(bwrap: string): Promise<boolean> {
  if (!able.has(bwrap) && (await printedBy(bwrap, TRIAL, { cwd: "/", env: {} })) !== undefined) able.add(bwrap);
  return able.has(bwrap);
}
