import { text } from "node:stream/consumers";
import { startProcess, whyUnrunnable } from "@crystal-tools/process";

const cwd = process.cwd();
console.log(whyUnrunnable({ program: "no-such-program" }, { workspaceRoot: cwd })); // it was not found on PATH

const greeter = await startProcess({ program: "sh", args: ["-c", "printf hello"], cwd, stdio: "pipe" });
console.log(await text(greeter.child.stdout!)); // hello

// This ends the shell and the `sleep` that it started. So would the death of this process.
const sleeper = await startProcess({ program: "sh", args: ["-c", "sleep 100 & wait"], cwd, stdio: "ignore" });
await sleeper.terminate();
console.log((await sleeper.exited).signal); // SIGTERM
