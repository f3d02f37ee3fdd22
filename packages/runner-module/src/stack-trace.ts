import { SourceMap } from "node:module";
import { sep } from "node:path";

/** Gives a function that rewrites each place in the bundle, which a stack knows as `name`, to the author's own. */
export function stackMapper(name: string, readMap: () => string): (stack: string) => string {
  let map: SourceMap | undefined;
  const place = new RegExp(`${RegExp.escape(name)}:(\\d+):(\\d+)`, "g");
  return (stack) =>
    stack.replace(place, (_, line: string, column: string) => {
      map ??= new SourceMap(JSON.parse(readMap()));
      const entry = map.findEntry(Number(line) - 1, Number(column) - 1);
      // The bundler's own lines are in no file of the author's.
      if (!("originalSource" in entry) || entry.generatedLine !== Number(line) - 1) return "<bundle>";
      return `${entry.originalSource}:${entry.originalLine + 1}:${entry.originalColumn + 1}`;
    });
}

export interface Frame {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** The frames of a stack that are in a folder, innermost first. */
export function framesIn(stack: string, folder: string): Frame[] {
  return stack.split("\n").flatMap((frame) => {
    const start = /^\s+at /.test(frame) ? frame.indexOf(folder + sep) : -1;
    const [, file, line, column] = (start >= 0 && /^(.*):(\d+):(\d+)\)?$/.exec(frame.slice(start))) || [];
    return file === undefined ? [] : { file, line: Number(line), column: Number(column) };
  });
}
