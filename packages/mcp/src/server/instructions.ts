import type { Note } from "@crystal-tools/contract/runner";
import type { CatalogEntry } from "@crystal-tools/host";

/** On HTTP a server is made for each request, and a catalog may be long. */
const ofSets = new WeakMap<readonly CatalogEntry[], string>();

/**
 * Few users see a server's stderr, so the model is told what is missing. It gets the names of sets, which are plain
 * words, and never a note's message, which may quote a manifest that nobody has trusted.
 */
export function instructionsFor(notes: readonly Note[], catalog: readonly CatalogEntry[]): string {
  const untrusted = new Set(notes.filter((note) => note.code === "untrusted").flatMap((note) => note.set ?? []));
  const lines = ["The operator's own tools. Each call passes through their approval policy."];
  if (untrusted.size > 0) {
    lines.push(
      `These project tool sets are left out until the operator trusts them: ${[...untrusted].join(", ")}. ` +
        "If the user wants one, tell them to read it and run `crystal-tools trust NAME` in the workspace. " +
        "Do not run that for them.",
    );
  }
  if (notes.some((note) => note.level === "error" && note.code !== "untrusted")) {
    lines.push("Some tools could not be loaded. `crystal-tools validate` says which, and why.");
  }
  if (!ofSets.has(catalog)) ofSets.set(catalog, instructionsOfSets(catalog));
  return lines.join("\n") + ofSets.get(catalog);
}

/** Only a set of which this caller has a tool gets to speak. */
function instructionsOfSets(catalog: readonly CatalogEntry[]): string {
  const bySet = new Map(catalog.flatMap(({ set, instructions }) => (instructions ? [[set, instructions]] : [])));
  return [...bySet].map(([set, instructions]) => `\n\n## ${set}\n\n${instructions}`).join("");
}
