export { MAX_DEPTH } from "@crystal-tools/schema";

const MIB = 2 ** 20;

/** For a `tools.json`, and the other JSON files. @internal */
export const MAX_JSON_BYTES: number = 4 * MIB;
/** @internal */
export const MAX_TOML_BYTES: number = 8 * MIB;
export const MAX_TIMEOUT_SECONDS = 4_294_967;
/** The characters of a result: the least that `maxOutput` gives, and the host's own limit. */
export const OUTPUT_CHARACTERS = { least: 1000, most: 100_000 } as const;
/** Of each level, about one declaration. A file with a fault on every line would otherwise give millions. */
export const MAX_NOTES = 100;
