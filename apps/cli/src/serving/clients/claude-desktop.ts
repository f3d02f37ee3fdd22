import { UsageError } from "../../errors.ts";
import { type Client, jsonFile } from "./client.ts";

export const claudeDesktop: Client = {
  directions: [
    "Merge this into claude_desktop_config.json, which Settings > Developer > Edit Config opens. Then restart the app.",
  ],
  prompts: true,
  takesOnlyValues: true,
  entry: ({ command, args }) => ({ command, args }),
  format(entry, portable) {
    if (!portable) return jsonFile("mcpServers")(entry, portable);
    throw new UsageError("Claude Desktop has no project folder to commit a configuration in. Leave out --portable.");
  },
  remoteEntry() {
    throw new UsageError("Claude Desktop's configuration file cannot name a shared server. Leave out --url.");
  },
};
