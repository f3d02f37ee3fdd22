import type { DeclaredSecret, FieldPath } from "@crystal-tools/contract/runner";
import type { Fields } from "@crystal-tools/manifest";
import {
  type HeaderTemplate,
  type HttpTemplate,
  parseTemplate,
  readHeaders,
  templateNodes,
} from "@crystal-tools/manifest/toml";
import { urlFault } from "../tool/faults.ts";

/** What a set gives each of its tools. */
export interface Base {
  readonly written: string;
  /** With no slash at its end. */
  readonly url: HttpTemplate;
  readonly headers: readonly HeaderTemplate[];
  readonly secrets: readonly DeclaredSecret[] | undefined;
}

/** What is wrong is reported, and reads as empty. */
export function readBase(root: Fields, secrets: Base["secrets"]): Base {
  root.require("baseUrl", 'Add one such as "baseUrl": "https://api.example.com/v1".');
  const written = root.string("baseUrl")?.trim();
  return {
    written: written ?? "",
    url: (written === undefined ? undefined : readBaseUrl(root, written)) ?? [],
    headers: readHeaders(root, (at, source) => readTemplate(root, at, source)),
    secrets,
  };
}

/** A `declared` name is a placeholder whatever it looks like. */
export function readTemplate(
  fields: Fields,
  at: FieldPath,
  source: string,
  declared?: ReadonlySet<string>,
): HttpTemplate | undefined {
  const parsed = parseTemplate(source, { env: true, declared });
  if ("error" in parsed) return fields.error(at, "bad-template", parsed.error);
  const texts = templateNodes(parsed.template).map((node) => (node.kind === "text" ? node.text : " "));
  const [tag] = /\{\{[^{}]*\}\}/.exec(texts.join("")) ?? [];
  if (tag === undefined) return parsed.template;
  const message = `${tag} would be sent as it is. Write {{property}} or {{env.NAME}}, without spaces.`;
  return fields.error(at, "bad-template", message);
}

function readBaseUrl(root: Fields, written: string): HttpTemplate | undefined {
  const at = root.at("baseUrl");
  const url = readTemplate(root, at, written.replace(/(?<!\/)\/+$/, ""));
  const fault = url && urlFault(url);
  if (fault) return root.error(at, fault.code, fault.message);
  if (!url || !templateNodes(url).some((node) => node.kind === "text" && /[?#]/.test(node.text))) return url;
  const message = 'A path cannot follow a ? or a #. Move the query to the end of each tool\'s "path".';
  return root.error(at, "bad-url", message);
}
