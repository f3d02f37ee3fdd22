import { execFileSync } from "node:child_process";

/** Runs git in a folder, as a made-up author. */
export function gitIn(cwd: string) {
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "protocol.file.allow=always"];
  return (...args: string[]) => execFileSync("git", [...author, ...args], { cwd, stdio: "pipe", encoding: "utf8" });
}
