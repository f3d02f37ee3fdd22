import { allowsHost, type Note } from "@crystal-tools/contract/runner";
import { MAX_JSON_BYTES } from "@crystal-tools/manifest";
import { parseNetworkRule } from "@crystal-tools/manifest/internal";
import { discoverOne, type PlannedSet } from "@crystal-tools/sets/internal";
import { type SetTree, updateFile } from "@crystal-tools/store";
import { LogReader, recordEvent } from "@crystal-tools/store/internal";
import { Draft, HOSTS } from "./staging/draft.ts";
import { isTrusted, soundManifest, treeOf } from "./staging/installed.ts";
import { planDraft } from "./staging/plan-draft.ts";
import { renewTrust } from "./staging/put-in-place.ts";
import { checkHosts } from "./staging/settings.ts";
import { failure, type Job } from "./work/job.ts";

const ANY_HOST = "*:443";
const RECENT_MS = 30 * 24 * 60 * 60 * 1000;

export interface PermitRequest {
  readonly set: string;
  readonly source?: SetTree;
  readonly hosts: readonly string[];
  /** Replaces `*:443` by the hosts that the set has reached. */
  readonly onlyReached?: boolean;
}

export interface Permitted {
  /** As `host:port`, by the calls of the last 30 days. */
  readonly reached: readonly string[];
  readonly refused: readonly string[];
  /** Those of `refused` that it still may not reach. */
  readonly stillRefused: readonly string[];
  /** What its manifest lists now. */
  readonly network: readonly string[];
  readonly trusted: boolean;
  readonly notes: readonly Note[];
}

/** With no hosts and no `onlyReached`, it only looks. */
export async function permit(job: Job, request: PermitRequest): Promise<Permitted> {
  checkHosts(request.hosts);
  const { planned } = await discoverOne(job.installation, request.set, request.source);
  const content = soundManifest(planned);
  const { reached, refused, notes } = recentHosts(job, planned);
  const trusted = await isTrusted(job, planned);

  const draft = new Draft(planned.file, content);
  const wasOpen = draft.list(HOSTS).includes("*");
  if (request.onlyReached) narrow(draft, planned.name, reached);
  if (!wasOpen) draft.add(HOSTS, request.hosts);
  const isConfined = (planned.plan?.confinement ?? "none") !== "none" || (planned.hasPluginRunner && planned.sandbox);
  if ((request.onlyReached || request.hosts.length > 0) && !isConfined) {
    throw failure(`${planned.name} is not a confined program, so no list of hosts applies to it.`);
  }
  if (!content.equals(draft.content)) {
    await planDraft(job, { name: planned.name, directory: planned.directory, source: treeOf(planned) }, draft.content);
    await updateFile(planned.file, { maxBytes: MAX_JSON_BYTES }, (current) => {
      // The trust that is kept is for this text, and no other.
      if (!current?.equals(content)) throw new Error("It was saved meanwhile. Try again.");
      return draft.content;
    });
    if (trusted) await renewTrust(job, planned.name, treeOf(planned));
    notes.push(...recordEvent(job.installation.home, { event: "set.permit", subject: planned.name }));
  }
  const network = draft.list(HOSTS);
  return { reached, refused, stillRefused: refused.filter((host) => !covers(network, host)), network, trusted, notes };
}

function narrow(draft: Draft, set: string, reached: readonly string[]): void {
  const others = draft.list(HOSTS).filter((host) => host !== ANY_HOST);
  if (!draft.list(HOSTS).includes(ANY_HOST)) throw failure(`${set} has no "${ANY_HOST}" to replace.`);
  if (reached.length === 0) {
    throw failure(`The log has no host that ${set} reached, so that would leave it none. Use it for a while first.`);
  }
  // A host on another port was reached by a line that has been taken out since.
  const needed = reached.filter((host) => host.endsWith(":443") && !covers(others, host));
  draft.add(HOSTS, needed.filter(isOneHost));
  draft.remove(HOSTS, [ANY_HOST]);
}

/** A tool chooses the names that it asks for, and could ask for a pattern. */
function isOneHost(host: string): boolean {
  return /^([\w.-]+|\[[\da-f:.]+\]):\d+$/i.test(host);
}

function covers(network: readonly string[], host: string): boolean {
  const rules = network.map(parseNetworkRule).filter((rule) => typeof rule !== "string");
  const [, name = "", port] = /^(.*):(\d+)$/.exec(host) ?? [];
  return allowsHost(network.includes("*") ? "*" : rules, name, Number(port));
}

function recentHosts({ installation }: Job, set: PlannedSet): { reached: string[]; refused: string[]; notes: Note[] } {
  const [reached, refused] = [new Set<string>(), new Set<string>()];
  using log = new LogReader(installation.home, { since: new Date(Date.now() - RECENT_MS) });
  for (const call of log) {
    const isHere = set.source === "home" || call.workspace === installation.places.workspace;
    if (call.set !== set.name || call.source !== set.source || !isHere) continue;
    for (const host of call.hosts?.reached ?? []) reached.add(host);
    for (const host of call.hosts?.refused ?? []) refused.add(host);
  }
  return { reached: [...reached].sort(), refused: [...refused].sort(), notes: log.notes };
}
