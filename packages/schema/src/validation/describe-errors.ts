import type { JsonObject } from "@crystal-tools/contract/runner";
import type { ErrorObject } from "ajv";
import { didYouMean } from "../json/nearest.ts";
import { isJsonObject } from "../json/values.ts";

const MAX_LINES = 200;
/** So that a long array of wrong items does not hide the other wrong properties. */
const LINES_PER_PROPERTY = 10;

/** One line for each wrong property, so that a model can correct them all in one try. `whole` names the value itself. */
export function describeErrors(errors: readonly ErrorObject[], schema: JsonObject, whole: string): string {
  const byProperty = Map.groupBy(errors, (error) => error.instancePath.split("/", 2)[1] ?? error);
  const shown = [...byProperty.values()].flatMap((group) => group.slice(0, LINES_PER_PROPERTY)).slice(0, MAX_LINES);
  const lines = [...new Set(shown.map((error) => `- ${describe(error, schema, whole)}`))];
  const rest = errors.length > shown.length ? [`- and ${errors.length - shown.length} more`] : [];
  return [...lines, ...rest].join("\n");
}

function pathOf({ instancePath }: ErrorObject): string[] {
  return instancePath
    .split("/")
    .slice(1)
    .map((token) => token.replaceAll("~1", "/").replaceAll("~0", "~"));
}

function describe(error: ErrorObject, schema: JsonObject, whole: string): string {
  const path = pathOf(error);
  const named = (...below: unknown[]): string => [...path, ...below].join(".") || whole;
  const { params } = error;
  switch (error.keyword) {
    case "required":
      return `${named(params.missingProperty)}: is required`;
    case "additionalProperties":
    case "unevaluatedProperties": {
      const name = String(params.additionalProperty ?? params.unevaluatedProperty);
      const known = path.length === 0 && isJsonObject(schema.properties) ? Object.keys(schema.properties) : [];
      return `${named(name)}: is not a known property.${didYouMean(name, known)}`;
    }
    case "enum":
      return `${named()}: must be one of ${JSON.stringify(params.allowedValues)}`;
    case "const":
      return `${named()}: must be ${JSON.stringify(params.allowedValue)}`;
    case "type":
      return `${named()}: must be ${[params.type].flat().join(" or ")}`;
    default:
      return `${named()}: ${error.message}`;
  }
}
