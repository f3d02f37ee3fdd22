import type { Problem, Sandbox } from "@crystal-tools/contract/runner";
import { isJsonObject } from "@crystal-tools/schema";
import { APPROVAL_KEYS, type ApprovalSettings, isHttpUrl, readApprovalSettings } from "./approval-settings.ts";
import { Fields, keyIdentity } from "./fields.ts";
import { type DocumentOptions, readJsonDocument } from "./json/document.ts";
import { readLimits } from "./tools-json/sandbox-limits.ts";
import { configSandboxSlips } from "./tools-json/sandbox-slips.ts";

/** `author` follows a manifest's `always`; `host` treats it as `inherit`. */
export type SourcePolicy = "author" | "host";

/** An OpenAI-compatible chat endpoint. */
export interface ModelConfig {
  readonly baseUrl: string;
  readonly name: string;
  /** The environment variable that holds the key. */
  readonly apiKeyEnv?: string;
  readonly images?: boolean;
}

/** Our part of `config.json`, with the defaults filled in. */
export interface Config {
  readonly externalTools: boolean;
  readonly externalToolApproval: { readonly home: SourcePolicy; readonly project: SourcePolicy };
  readonly crystalTools: {
    readonly dynamicTools?: string;
    /** Plugins: paths or packages, from the home. */
    readonly runners?: readonly string[];
    readonly model?: ModelConfig;
    readonly reviewer?: ModelConfig;
    readonly approvals?: ApprovalSettings;
    readonly log?: {
      readonly details?: boolean;
      readonly required?: boolean;
      readonly keepMb?: number;
      readonly keepDays?: number;
    };
    /** Sends each call as an OpenTelemetry span. */
    readonly telemetry?: boolean;
    readonly sandbox?: {
      readonly require?: boolean;
      /** Folders that every sandbox may read, as written. */
      readonly read?: readonly string[];
      readonly backend?: "bubblewrap" | "srt";
      /** For every sandbox. Where a set has its own, the lower value wins. */
      readonly limits?: Sandbox["limits"];
    };
  };
}

const POLICIES = ["author", "host"] as const;
const REQUIRE_SANDBOX = 'Write "crystalTools": { "sandbox": { "require": true } }.';
const MAX_KEEP_MB = 1_000_000;
const MAX_KEEP_DAYS = 36_500;

/** Gives nothing if any of our settings is unreadable, because a default could be looser than what was meant. */
export function parseConfig(content: Uint8Array | string, options: DocumentOptions): Config | undefined {
  const declaration = readJsonDocument(content, options);
  if (!declaration) return undefined;

  const slips = configSandboxSlips(declaration.fields);
  const report = (problem: Problem): void => {
    const isOnSlip = slips.some((slip) => problem.at?.every((key, index) => key === slip[index]));
    if (problem.code !== "unknown-key" || !isOnSlip) declaration.report(problem);
  };
  const root = new Fields({ ...declaration, report }, ["externalTools", "externalToolApproval", "crystalTools"]);
  const approval = root.section("externalToolApproval", ["home", "project"]);
  const ours = root.section("crystalTools", [
    "dynamicTools",
    "runners",
    "model",
    "reviewer",
    "approvals",
    "log",
    "telemetry",
    "sandbox",
  ]);
  const log = ours?.section("log", ["details", "required", "keepMb", "keepDays"]);
  const approvals = ours?.section("approvals", APPROVAL_KEYS);
  const asked = ours?.matching("sandbox", 'an object such as { "require": true }', isJsonObject);
  const sandbox = ours?.nested(ours.at("sandbox"), asked, ["require", "read", "backend", "limits"]);
  const settings = sandbox && {
    require: sandbox.boolean("require"),
    read: sandbox.strings("read"),
    backend: sandbox.choice("backend", ["bubblewrap", "srt"]),
    limits: readLimits(sandbox),
  };
  // Another program may have a `sandbox` key in this file, which `"require": false` disowns.
  const ownSlips = slips.filter(
    ([key]) => settings?.require === undefined || keyIdentity(String(key)) === "crystaltools",
  );
  for (const at of ownSlips) {
    const message = `Taken to mean that every program is sandboxed. ${REQUIRE_SANDBOX}`;
    root.report({ level: "warning", code: "sandbox-key", message, at });
  }
  const config: Config = {
    externalTools: root.boolean("externalTools") ?? true,
    externalToolApproval: {
      home: approval?.choice("home", POLICIES) ?? "author",
      project: approval?.choice("project", POLICIES) ?? "host",
    },
    crystalTools: {
      dynamicTools: ours?.string("dynamicTools"),
      runners: ours?.lenient().strings("runners"),
      model: ours && readModel(ours, "model"),
      reviewer: ours && readModel(ours, "reviewer"),
      approvals: approvals && readApprovalSettings(approvals),
      telemetry: ours?.boolean("telemetry"),
      log: log && {
        details: log.boolean("details"),
        required: log.boolean("required"),
        keepMb: log.integer("keepMb", 1, MAX_KEEP_MB),
        keepDays: log.integer("keepDays", 1, MAX_KEEP_DAYS),
      },
      sandbox: ownSlips.length > 0 ? { ...settings, require: true } : settings,
    },
  };
  return root.failed ? undefined : config;
}

function readModel(parent: Fields, key: string): ModelConfig | undefined {
  const fields = parent.section(key, ["baseUrl", "name", "apiKeyEnv", "images"]);
  if (!fields) return undefined;
  fields.require("baseUrl", 'Give the address of an OpenAI-compatible API, such as "http://localhost:11434/v1".');
  fields.require("name", "Give the model's name at that endpoint.");
  return {
    baseUrl: fields.matching("baseUrl", "an http or https URL", isHttpUrl) ?? "",
    name: fields.string("name") ?? "",
    apiKeyEnv: fields.string("apiKeyEnv"),
    images: fields.boolean("images"),
  };
}
