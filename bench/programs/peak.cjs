// Preloaded into a command. Writes its peak resident memory, in megabytes, to the file that PEAK_FILE names.
const { writeFileSync } = require("node:fs");

process.on("exit", () => writeFileSync(process.env.PEAK_FILE, String((process.resourceUsage().maxRSS * 1024) / 1e6)));
