import type { ApprovalMode, Catalog } from "@crystal-tools/contract/runner";
import { didYouMean } from "@crystal-tools/manifest";
import { HostError, resolvePlaces } from "@crystal-tools/store";
import type { Host, HostOptions } from "./api/host.ts";
import { callTool, prepareCall } from "./call/call-path.ts";
import { grantFor } from "./call/granting.ts";
import { Services } from "./call/services.ts";
import type { Setting } from "./call/stages.ts";
import { checkContributed } from "./catalog/compose.ts";
import { Library } from "./catalog/library.ts";
import { loadSnapshot } from "./catalog/load.ts";
import { checkRunners } from "./discovery/runners.ts";
import { toolManage } from "./dynamic/manage.ts";

/** Discovers and opens the tools of a workspace. A broken set is a note; an unreadable `config.json` rejects. */
export async function createHost(options: HostOptions): Promise<Host> {
  const { runners, tools = [] } = options;
  checkRunners(runners);
  checkContributed(tools);
  const places = resolvePlaces(options);
  const { home } = places;
  const services = new Services(home, options);

  const manage = toolManage({ library: () => library, planning: { home, runners }, grants: services.grants });
  const loading = { ...options, tools: [...tools, manage] };
  const library: Library = new Library(await loadSnapshot(places, loading), loading);

  let mode: ApprovalMode = options.approval ?? "default";
  let chosenCatalog = options.catalog;
  let closing: Promise<void> | undefined;
  const activeCatalog = (): Catalog => chosenCatalog ?? (mode === "plan" ? "plan" : "work");
  const setting = (): Setting => ({ services, snapshot: library.snapshot, mode, catalog: activeCatalog() });
  const close = (): Promise<void> => (closing ??= services.close().then(() => library.close()));

  return {
    home,
    get workspace() {
      return library.snapshot.places.workspace;
    },
    get sessionId() {
      return services.sessionId;
    },
    get config() {
      return library.snapshot.config;
    },
    get notes() {
      return library.snapshot.notes;
    },
    get approval() {
      return mode;
    },
    get activeCatalog() {
      return activeCatalog();
    },

    catalog: (name = activeCatalog()) => library.snapshot.entries[name],
    call: (request, callOptions) => callTool(request, setting(), callOptions),
    prepare: (request, prepareOptions) => prepareCall(request, setting(), prepareOptions),

    async configure({ workspace, approval, catalog }) {
      if (workspace !== undefined) await library.reload("all", resolvePlaces({ home, workspace }));
      mode = approval ?? mode;
      chosenCatalog = catalog ?? chosenCatalog;
    },
    reload: () => library.reload("all"),
    watch: async () => library.watch(services.warn),
    onReload(listener) {
      library.listeners.add(listener);
      return () => void library.listeners.delete(listener);
    },

    async grant(name) {
      const { tools: loaded, places } = library.snapshot;
      const tool = loaded.get(name);
      if (!tool) {
        throw new HostError("not-found", `There is no tool named "${name}".${didYouMean(name, loaded.keys())}`);
      }
      await services.grants.addPersistent(await grantFor(tool, places.workspace));
    },
    close,
    [Symbol.asyncDispose]: close,
  };
}
