import { type HttpTemplate, templateNodes } from "@crystal-tools/manifest/toml";
import { hostHeader, mayPickHost } from "../request/host.ts";
import { environmentNames, type RequestTemplate } from "../request/template.ts";

export interface Fault {
  readonly code: string;
  readonly message: string;
}

/** Finds a URL that no value could mend. */
export function urlFault([first, ...rest]: HttpTemplate): Fault | undefined {
  if (first && first.kind !== "text") return undefined;
  const start = first?.text.trimStart() ?? "";
  const schemeIsOpen = rest.length > 0 && "https".startsWith(start.toLowerCase());
  const isSound = schemeIsOpen || (/^https?:/i.test(start) && (rest.length > 0 || URL.canParse(start)));
  return isSound ? undefined : { code: "bad-url", message: "Write a whole URL that starts with https:// or http://." };
}

/** Finds a variable that could be sent to a host of the model's choosing. */
export function secretFault(http: RequestTemplate): Fault | undefined {
  const [variable] = environmentNames(http);
  const picksByHeader = templateNodes(hostHeader(http)).some(({ kind }) => kind === "placeholder");
  if (variable === undefined || !(picksByHeader || mayPickHost(http.url))) return undefined;
  return {
    code: "secret-to-any-host",
    message:
      `The model could pick the host and be sent {{env.${variable}}}. ` +
      "Write the host out, with a / between it and any placeholder.",
  };
}
