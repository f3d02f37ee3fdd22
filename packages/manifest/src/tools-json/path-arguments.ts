import type { JsonObject } from "@crystal-tools/contract/runner";
import { Outline } from "@crystal-tools/schema";
import { isNamedLikePath } from "../names.ts";

/** Names that a language, a city or a mailbox has too. A description decides, if there is one. */
const DOUBTFUL_NAME = /^(source|src|destination|dest|dst|folder|file_?name|cwd)$/i;
const SPEAKS_OF_FILES = /\b(paths?|files?|director(y|ies)|move|copy)\b/i;
/** A subject such as "The file" or "Local folder". A folder alone may be a mailbox's. */
const FILE_SUBJECT = /^((the|an?) )?(((input|output|source|target|destination) )?file|local (file|folder))s?$/i;
/** Other ways to give a file than by its path. */
const NOT_BY_PATH = /\b(base64|bytes|contents?|data|encoded|ids?|key|names?|ur[il]s?)\b/i;
/** Paths that lead through something other than the disk. */
const OTHER_PATH = /(^|[\s_-])(json|x|url|uri|api|field|endpoint)[\s_-]?path/i;
/** Where the subject of a description ends: "The path" of "The path of the file to read". */
const END_OF_SUBJECT = /[.,:;(]|\s(?:to|of|for|in|on|at|from|with|where|that|which|whose|within|under|relative)\s/i;

/** The properties that seem to hold a path on this machine, or a list of them, by their names and descriptions. */
export function likelyPathArguments(schema: JsonObject): string[] {
  const outline = Outline.of(schema);
  return outline.propertyNames().filter((name) => {
    const property = outline.member(name);
    const isList = !holdsText(property);
    if (isList && !holdsText(property.member(0))) return false;
    const singular = isList ? name.replace(/ies$/, "y").replace(/s$/, "") : name;
    if (OTHER_PATH.test(name)) return false;
    if (isNamedLikePath(singular) || /^filepath$/i.test(singular)) return true;
    if (property.parts.some((part) => "enum" in part || "const" in part)) return false;

    const description = property.parts.map((part) => part.description).find((text) => typeof text === "string");
    if (!description) return DOUBTFUL_NAME.test(singular);
    if (OTHER_PATH.test(description)) return false;
    const [subject = ""] = description.trim().split(END_OF_SUBJECT, 1);
    const spacedName = name.replace(/_|(?<=[a-z])(?=[A-Z])/g, " ");
    return (
      /\b(paths?|director(y|ies))$/i.test(subject.trimEnd()) ||
      (FILE_SUBJECT.test(subject.trimEnd()) && !NOT_BY_PATH.test(`${spacedName} ${description}`)) ||
      (DOUBTFUL_NAME.test(singular) && SPEAKS_OF_FILES.test(description) && !/\bname\b/i.test(subject))
    );
  });
}

function holdsText({ parts }: Outline): boolean {
  return parts.some(({ type }) => [type].flat().includes("string"));
}
