import { rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { statIfPresent } from "@crystal-tools/files";
import { findInstalled } from "@crystal-tools/sets/internal";
import { treesOf } from "@crystal-tools/store";
import { openRulesRegistry } from "@crystal-tools/store/rules";
import { schemaLink } from "../editor-schemas.ts";
import { whyNoSandbox } from "../staging/stage.ts";
import type { Job } from "../work/job.ts";
import type { Transaction } from "../work/transaction.ts";

export interface WrittenRules {
  readonly file: string;
  readonly requiresSandbox: boolean;
  /** The sets whose programs would be the reason why not. */
  readonly unconfined: readonly string[];
}

function rulesFile({ installation }: Job): string {
  return path.join(installation.places.workspace, ".crystal", "rules.json");
}

export function lacksRules(job: Job): boolean {
  return treesOf(job.installation.places).includes("project") && !statIfPresent(rulesFile(job), { follow: false });
}

/** Writes and trusts a project's first rules. They require the sandbox only if that takes nothing away. */
export async function writeRules(job: Job, transaction: Transaction): Promise<WrittenRules> {
  const unconfined = await unconfinedPrograms(job);
  const requiresSandbox = unconfined.length === 0 && !(await whyNoSandbox(job));
  const file = rulesFile(job);
  const required = `{ ${requiresSandbox ? '"sandbox": true, ' : ""}"logDetails": true }`;
  transaction.makeFolder(path.dirname(file));
  writeFileSync(file, "", { flag: "wx" });
  transaction.onFailure(() => rmSync(file));
  writeFileSync(file, `{\n  "$schema": "${schemaLink("rules")}",\n  "require": ${required},\n  "rules": []\n}\n`);
  const rules = openRulesRegistry(job.installation.places);
  await rules.trust();
  transaction.onFailure(() => rules.revokeTrust());
  return { file, requiresSandbox, unconfined };
}

/** A set has such a program if requiring the sandbox would change how it runs. */
async function unconfinedPrograms({ installation }: Job): Promise<string[]> {
  const { sets } = await findInstalled(installation);
  const { sets: forced } = await findInstalled({ ...installation, sandboxRequired: true });
  return sets
    .filter(({ state, planned }, index) => {
      const loads = state === "active" && (planned.plan?.confinement ?? "none") === "none";
      return loads && (forced[index]?.planned.plan?.confinement === "sandbox" || planned.hasPluginRunner);
    })
    .map(({ planned }) => planned.name);
}
