import path from "node:path";
import type { HostOptions } from "@crystal-tools/engine/internal";
import {
  type CallEnvironment,
  DiskView,
  forecast,
  HostState,
  type LoadOptions,
  loadSnapshot,
  type ManagedHost,
  type OpenSession,
  openSession,
  type Snapshot,
  toolManage,
} from "@crystal-tools/engine/internal";
import { didYouMean } from "@crystal-tools/manifest";
import { approvalSettingsFaults } from "@crystal-tools/manifest/internal";
import { type Grant, HostError, resolvePlaces } from "@crystal-tools/store";
import type { Host } from "./api.ts";
import { readContributed } from "./contributed.ts";
import { Loader } from "./loader.ts";

/** Discovers and opens the tools of a workspace. A broken set is a note; an unreadable `config.json` rejects. */
export async function createHost(options: HostOptions): Promise<Host> {
  const contributed = readContributed(options.tools ?? []);
  const faults = options.approvals ? approvalSettingsFaults(options.approvals) : [];
  if (faults.length > 0) throw new HostError("misuse", faults.join("\n"));
  const places = resolvePlaces(options);
  const { home } = places;
  const dataDirectory = path.dirname(places.globalData);
  const host = new HostState(home, options);
  const sessions = new Set<OpenSession>();
  const current = (): Snapshot => loader.snapshot;

  const managed: ManagedHost = {
    current,
    reload: (reopen) => loader.reload(reopen),
    async revokeGrants(tool) {
      const matches = (grant: Grant): boolean => grant.source === "dynamic" && grant.tool === tool;
      for (const { caller } of sessions) caller.sessionGrants = caller.sessionGrants.filter((grant) => !matches(grant));
      await host.grants.revoke(matches);
    },
  };
  const loading: LoadOptions = {
    ...options,
    tools: [...contributed, { ...toolManage(managed), role: "builtin", risk: "read" }],
    onChange: () => sessions.forEach(({ changed }) => changed()),
    onThrow: (error, rule) => host.warnOfThrow("rule-failed", `The rule "${rule}" threw.`, error),
  };
  const loader: Loader = new Loader(await loadSnapshot(places, loading), loading);

  const { caller, client, operator, approval, catalog } = options;
  const shared = { host, current, sessions, replace: (snapshot: Snapshot): Promise<void> => loader.replace(snapshot) };
  const { session: own, environment, defaults } = openSession(shared, { caller, client, operator, approval, catalog });
  let closing: Promise<void> | undefined;
  async function close(): Promise<void> {
    await Promise.all([...sessions].map(({ session }) => session.close()));
    await Promise.all([host.close(), loader.close()]);
  }

  const members: Omit<Host, Exclude<keyof typeof own, "configure" | "close" | typeof Symbol.asyncDispose>> = {
    home,
    get workspace() {
      return current().places.workspace;
    },
    get sessionId() {
      return own.id;
    },
    get config() {
      return current().installation.config;
    },
    session(given = {}) {
      if (closing) throw new HostError("misuse", "The host is closed.");
      // `operator: undefined` asks for nobody. An undefined mode or caller must not loosen the host's.
      const inherited = defaults();
      const { caller = inherited.caller, approval = inherited.approval, catalog = inherited.catalog } = given;
      return openSession(shared, { ...inherited, ...given, caller, approval, catalog }).session;
    },
    async configure({ workspace, ...changes }) {
      if (workspace !== undefined) await loader.reload("all", resolvePlaces({ home, workspace, dataDirectory }));
      await own.configure(changes);
    },
    reload: () => loader.reload("all"),
    watch: async () => loader.watch(host.warn),
    forecast: (name) => forecast(name, environment()),
    grant: (name) => grant(name, environment()),
    close: () => (closing ??= close()),
    [Symbol.asyncDispose]: () => members.close(),
  };
  // Descriptors, so that the getters of both stay live.
  const descriptors = { ...Object.getOwnPropertyDescriptors(own), ...Object.getOwnPropertyDescriptors(members) };
  return Object.defineProperties({} as Host, descriptors);
}

async function grant(name: string, environment: CallEnvironment): Promise<void> {
  const { tools } = environment.snapshot;
  const loaded = tools.get(name);
  if (!loaded) throw new HostError("not-found", `There is no tool named "${name}".${didYouMean(name, tools.keys())}`);
  await environment.host.grants.add(await new DiskView(loaded, environment).currentGrant());
}
