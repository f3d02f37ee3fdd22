import type { Finding, JsonObject, Tool } from "@crystal-tools/contract/runner";
import { switchesOf } from "@crystal-tools/manifest/internal";
import { pickedHost, whyUnusable } from "../request/build.ts";
import { environmentNames, type RequestTemplate, templatesOf } from "../request/template.ts";

/** The part of a `Tool` that checks, rates and sends its request. `givesData` makes a JSON response its data. */
export function hooksFor(
  http: RequestTemplate,
  { givesData }: { readonly givesData: boolean },
): Pick<Tool, "variables" | "switches" | "check" | "floor" | "whyUnrunnable" | "invoke"> {
  const variables = environmentNames(http);
  return {
    variables,
    switches: switchesOf(templatesOf(http)),
    check: (args) => whyUnusable(http, args),
    floor: (args) => floor(http, args),
    ...(variables.length > 0 && {
      whyUnrunnable: async (args, env) => (await import("./invoke.ts")).whyUnrunnable(http, args, env),
    }),
    invoke: async (args, context) => (await import("./invoke.ts")).invoke(http, args, context, givesData),
  };
}

function floor(http: RequestTemplate, args: JsonObject): Finding[] {
  const host = pickedHost(http, args);
  return host === undefined ? [] : [{ authority: "network", reason: `The model picks the host: ${host}` }];
}
