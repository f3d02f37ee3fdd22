import { visible } from "@crystal-tools/manifest";
import type { Style } from "./channel.ts";
import type { Output } from "./output.ts";
import { widthOf, wrap } from "./width.ts";

export interface Column<Row> {
  readonly title: string;
  /** Raw text: the table makes it safe. */
  cell(row: Row): string;
  style?(row: Row): Style | undefined;
  /** Prose, which a table puts on lines of its own under the row. */
  readonly caption?: boolean;
}

const GAP = "  ";

/**
 * Under `table`, ruled and wrapped to the terminal or to 80 columns. Under `text`, one whole line for each row.
 * Empty if there are no rows.
 */
export function formatTable<Row>(out: Output, columns: readonly Column<Row>[], rows: readonly Row[]): string {
  return rows.length > 0 ? [...tableLines(out, columns, rows)].join("\n") : "";
}

/** Goes through `rows` twice, and holds none of them. */
export function* tableLines<Row>(out: Output, all: readonly Column<Row>[], rows: Iterable<Row>): Generator<string> {
  const { stdout } = out;
  const ruled = out.format === "table";
  const caption = ruled ? all.find((column) => column.caption) : undefined;
  const columns = all.filter((column) => column !== caption);
  const titles = columns.map((column) => column.title);
  const cellsOf = (row: Row): string[] => columns.map((column) => visible(column.cell(row)));
  let natural = titles.map((title) => title.length);
  for (const row of rows) natural = cellsOf(row).map((cell, at) => Math.max(natural[at] ?? 0, widthOf(cell)));
  const gaps = GAP.length * (columns.length - 1);
  const widths = ruled ? shrink(natural, stdout.width - gaps) : natural;

  function layOut(texts: readonly string[], styleAt: (at: number) => Style | undefined): string[] {
    const wrapped = texts.map((text, at) => wrap(text, widths[at] ?? 0));
    return Array.from({ length: Math.max(...wrapped.map((lines) => lines.length)) }, (_, line) =>
      wrapped
        .map((lines, at) => {
          const text = lines[line] ?? "";
          const room = at === columns.length - 1 ? 0 : (widths[at] ?? 0) - widthOf(text);
          return stdout.paint(styleAt(at), text) + " ".repeat(Math.max(0, room));
        })
        .join(GAP)
        .trimEnd(),
    );
  }

  const width = widths.reduce((sum, each) => sum + each, gaps);
  const rule = ruled ? [stdout.paint("dim", "─".repeat(width))] : [];
  yield* [...rule, ...layOut(titles, () => "bold"), ...rule];
  for (const row of rows) {
    yield* layOut(cellsOf(row), (at) => columns[at]?.style?.(row));
    const prose = visible(caption?.cell(row) ?? "");
    if (prose) yield* wrap(prose, width - 2).map((line) => `  ${stdout.paint("dim", line)}`);
  }
  yield* rule;
}

/** Takes room from whichever column is widest, so short columns stay whole. */
function shrink(natural: readonly number[], room: number): number[] {
  const widths = natural.map((width) => Math.min(width, Math.max(room, 2)));
  for (let excess = widths.reduce((sum, width) => sum + width, -room); excess > 0; excess--) {
    const widest = Math.max(...widths);
    if (widest <= 2) break;
    widths[widths.lastIndexOf(widest)] = widest - 1;
  }
  return widths;
}
