import type { FieldPath } from "@crystal-tools/contract/runner";
import type { Fields } from "../../fields.ts";
import { isHeaderName } from "../../names.ts";
import type { HttpTemplate } from "../template/parse.ts";

export interface HeaderTemplate {
  readonly name: string;
  readonly value: HttpTemplate;
}

// oxlint-disable-next-line no-control-regex -- these are what HTTP forbids in a header
const CONTROL_CHARACTER = /[\0-\x08\n-\x1f\x7f]/;

/** Text that may go in a header: no line break, nor any other control character but a tab. @internal */
export function isHeaderValue(text: string): boolean {
  return !CONTROL_CHARACTER.test(text);
}

/**
 * Reads the `headers` key. `readTemplate` parses one value, and gives nothing once it has reported a fault.
 * @internal
 */
export function readHeaders(
  fields: Fields,
  readTemplate: (at: FieldPath, source: string) => HttpTemplate | undefined,
): HeaderTemplate[] {
  const seen = new Set<string>();
  return Object.entries(fields.object("headers") ?? {}).flatMap(([name, written]) => {
    const at = fields.at("headers", name);
    const refuse = (message: string): [] => fields.error(at, "bad-header", message) ?? [];
    if (!isHeaderName(name)) return refuse("This is not a header name. Use letters, digits and -.");
    if (seen.has(name.toLowerCase())) return refuse("This header is given twice, in another letter case. Keep one.");
    seen.add(name.toLowerCase());
    if (typeof written === "object") return fields.wrongType(at, "a string", written) ?? [];

    const source = String(written).trim();
    if (!isHeaderValue(source)) return refuse("A header cannot hold a line break or a control character. Remove it.");
    const value = readTemplate(at, source);
    return value ? [{ name, value }] : [];
  });
}
