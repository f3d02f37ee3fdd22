import type { Command } from "../../command-line/command.ts";
import { ADDING } from "./adding.ts";
import { AUDITING } from "./auditing.ts";
import { AUTHORING } from "./authoring.ts";
import { CALLING } from "./calling.ts";
import { CHANGING } from "./changing.ts";
import { IMPORTING } from "./importing.ts";
import { LOOKING } from "./looking.ts";
import { SERVING } from "./serving.ts";

/** In the order that help lists them. To add a command, add its entry to a group and its module to `commands/`. */
export const COMMANDS: readonly Command[] = [
  ...ADDING,
  ...LOOKING,
  ...CALLING,
  ...CHANGING,
  ...AUDITING,
  ...AUTHORING,
  ...IMPORTING,
  ...SERVING,
];
