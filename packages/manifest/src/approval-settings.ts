import type { Problem } from "@crystal-tools/contract/runner";
import { Fields } from "./fields.ts";

/** How a call that needs a yes gets one from a person who is elsewhere. */
export interface ApprovalSettings {
  /** How long a call stays open for its answer. 0 by default. */
  readonly waitSeconds?: number;
  /** How long a question, and an answer not yet used, last. 10 by default. */
  readonly expiresMinutes?: number;
  /** A program and its arguments, run for each new question. */
  readonly notify?: readonly string[];
  /** The server's public address, for the link in a notice. */
  readonly url?: string;
}

export const APPROVAL_KEYS: readonly string[] = ["waitSeconds", "expiresMinutes", "notify", "url"];

const WEEK_MINUTES = 7 * 24 * 60;

export function readApprovalSettings(fields: Fields): ApprovalSettings {
  const isWait = (value: unknown): value is number =>
    typeof value === "number" && value >= 0 && value <= WEEK_MINUTES * 60;
  const isLifetime = (value: unknown): value is number =>
    typeof value === "number" && value > 0 && value <= WEEK_MINUTES;
  const isCommand = (value: unknown): value is string[] =>
    Array.isArray(value) && Boolean(value[0]) && value.every((word) => typeof word === "string");
  return {
    waitSeconds: fields.matching("waitSeconds", `a number from 0 to ${WEEK_MINUTES * 60}, which is a week`, isWait),
    expiresMinutes: fields.matching("expiresMinutes", `a number above 0, up to ${WEEK_MINUTES} (a week)`, isLifetime),
    notify: fields.matching("notify", 'a program and its arguments, such as ["/usr/local/bin/tell-us"]', isCommand),
    url: fields.matching("url", "an http or https URL", isHttpUrl),
  };
}

/** What is wrong with settings that were given in code. */
export function approvalSettingsFaults(settings: ApprovalSettings): string[] {
  const faults: string[] = [];
  const fields = JSON.parse(JSON.stringify(settings));
  const report = ({ level, message, at = [] }: Problem): void => {
    if (level === "error") faults.push(`approvals.${at.join(".")}: ${message}`);
  };
  readApprovalSettings(new Fields({ name: "approvals", file: "", fields, report }, APPROVAL_KEYS));
  return faults;
}

export function isHttpUrl(value: unknown): value is string {
  return typeof value === "string" && /^https?:\/\//i.test(value) && URL.canParse(value);
}
