import { type LoggedEvent, readEvents } from "@crystal-tools/store/internal";
import type { LogFilter } from "@crystal-tools/store/log";
import type { Output } from "../output/output.ts";
import { type Column, formatTable } from "../output/table.ts";
import { localTime } from "./call-views.ts";

const COLUMNS: readonly Column<LoggedEvent>[] = [
  { title: "Time", cell: ({ time }) => localTime(new Date(time)), style: () => "dim" },
  { title: "Event", cell: ({ event }) => event, style: () => "cyan" },
  { title: "By", cell: ({ by }) => by ?? "-" },
  { title: "Subject", cell: ({ subject }) => subject },
];

export function listEvents(home: string, filter: LogFilter, out: Output): void {
  const { events, notes } = readEvents(home, filter);
  out.notes(notes);
  out.result({ events }, () => formatTable(out, COLUMNS, events));
  if (events.length === 0) out.hint("No change is recorded.");
}
