import type { Scratch } from "../trials/scratch.ts";
import type { ModelApi } from "./model/api.ts";
import { generateContent } from "./model/generate-content.ts";
import { messages } from "./model/messages.ts";
import { chat, responses } from "./model/openai.ts";

export interface Agent {
  /** As `connect` knows it. */
  readonly client: string;
  readonly package: string;
  readonly version: string;
  /** Under `node_modules`. With install scripts off, a native program is found in its platform's package. */
  readonly file: string;
  readonly api: ModelApi;
  readonly command: readonly [string, ...string[]];
  /** Follows the directions of `connect`, and points the agent at the model. Gives the variables that it needs. */
  setUp(scratch: Scratch, configuration: string, origin: string): Promise<Record<string, string>>;
}

const claudeCode: Agent = {
  client: "claude-code",
  package: "@anthropic-ai/claude-code",
  version: "2.1.358",
  file: `@anthropic-ai/claude-code-linux-${process.arch}/claude`,
  api: messages,
  command: ["claude", "-p", "hi", "--allowedTools", "mcp__crystal-tools"],
  async setUp(scratch, configuration, origin) {
    const quiet = { CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1", DISABLE_AUTOUPDATER: "1", DISABLE_TELEMETRY: "1" };
    await scratch.run(["sh", "-c", configuration], quiet);
    // `claude -p` goes on without a server that is slow to start, as ours is on a busy machine.
    const patient = { CLAUDE_CODE_MCP_STARTUP_WAIT_MS: "60000", MCP_CONNECT_TIMEOUT_MS: "60000" };
    return {
      ...quiet,
      ...patient,
      ANTHROPIC_BASE_URL: origin,
      ANTHROPIC_API_KEY: "made-up",
      ENABLE_TOOL_SEARCH: "false",
    };
  },
};

const codex: Agent = {
  client: "codex",
  package: "@openai/codex",
  version: "0.177.3",
  file: "@openai/codex/bin/codex.js",
  api: responses,
  command: ["codex", "exec", "hi"],
  async setUp(scratch, configuration, origin) {
    scratch.write(
      "project/.codex/config.toml",
      `${configuration}\ndefault_tools_approval_mode = "approve"\nrequired = true\n`,
    );
    scratch.write(
      "user/.codex/config.toml",
      `model = "scripted"
model_provider = "loopback"
check_for_update_on_startup = false
analytics = { enabled = false }
model_providers.loopback = { name = "loopback", base_url = "${origin}/v1", wire_api = "responses" }
projects.${JSON.stringify(scratch.workspace)} = { trust_level = "trusted" }
`,
    );
    return {};
  },
};

const gemini: Agent = {
  client: "gemini",
  package: "@google/gemini-cli",
  version: "0.72.0",
  file: "@google/gemini-cli/bundle/gemini.js",
  api: generateContent,
  command: ["gemini", "-p", "hi", "-m", "gemini-2.5-flash", "--approval-mode", "yolo"],
  async setUp(scratch, configuration, origin) {
    scratch.write("project/.gemini/settings.json", configuration);
    scratch.write("user/.gemini/trustedFolders.json", { [scratch.workspace]: "TRUST_FOLDER" });
    scratch.write("user/.gemini/settings.json", {
      security: { auth: { selectedType: "gemini-api-key" } },
      general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      privacy: { usageStatisticsEnabled: false },
      telemetry: { enabled: false },
    });
    return { GOOGLE_GEMINI_BASE_URL: origin, GEMINI_API_KEY: "made-up" };
  },
};

const opencode: Agent = {
  client: "opencode",
  package: "opencode-ai",
  version: "1.19.5",
  file: `opencode-linux-${process.arch}/bin/opencode`,
  api: chat,
  command: ["opencode", "run", "hi"],
  async setUp(scratch, configuration, origin) {
    scratch.write("project/opencode.json", configuration);
    const options = { baseURL: `${origin}/v1`, apiKey: "made-up" };
    const scripted = { modalities: { input: ["text", "image"], output: ["text"] } };
    scratch.write("user/.config/opencode/opencode.json", {
      model: "loopback/scripted",
      provider: { loopback: { npm: "@ai-sdk/openai-compatible", options, models: { scripted } } },
      autoupdate: false,
      share: "disabled",
    });
    return { OPENCODE_DISABLE_MODELS_FETCH: "1", OPENCODE_DISABLE_DEFAULT_PLUGINS: "1" };
  },
};

export const AGENTS: readonly Agent[] = [claudeCode, codex, gemini, opencode];
