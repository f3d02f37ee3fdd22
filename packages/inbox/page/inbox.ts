import type { State } from "../src/wire.ts";
import { type Failure, request, stored } from "./api.ts";
import { element, fill } from "./dom.ts";
import { answered, calls } from "./history.ts";
import { Waiting } from "./waiting.ts";

const POLL_MS = 1000;
const TICK_MS = 250;

export function brand(): HTMLElement {
  return element("h1", {}, element("img", { src: "inbox/icon.svg", alt: "" }), "Inbox");
}

/** Shows the inbox until the person is signed out, and gives the reason if that was not their own doing. */
export async function showInbox(): Promise<string | undefined> {
  const waiting = new Waiting();
  const histories = { answered: answered(), calls: calls() };
  const count = element("span.count", { hidden: true });
  const tabs = {
    waiting: element("a", { href: "#waiting" }, "Waiting", count),
    answered: element("a", { href: "#answered" }, "Answered"),
    calls: element("a", { href: "#calls", hidden: true }, "Calls"),
  };
  const name = element("bdi.muted");
  const signOut = element("button.plain", { type: "button" }, "Sign out");
  const main = element("main");
  // It floats, so that its coming and going moves no card.
  const trouble = element("p.trouble", { role: "alert", hidden: true });
  const nav = element("nav", { "aria-label": "Views" }, ...Object.values(tabs));
  fill(document.body, element("header.top", {}, brand(), nav, element("div.who", {}, name, signOut)), main, trouble);

  let wake = (): void => {};
  let linked: string | undefined;
  let tab: keyof typeof tabs = "waiting";
  function navigate(): void {
    const hash = location.hash.slice(1);
    tab = hash === "answered" || (hash === "calls" && !tabs.calls.hidden) ? hash : "waiting";
    linked = /^[\da-f]{12}$/.test(hash) ? hash : undefined;
    for (const [key, link] of Object.entries(tabs)) link.setAttribute("aria-current", key === tab ? "page" : "false");
    const { view } = tab === "waiting" ? waiting : histories[tab];
    if (main.firstChild !== view) fill(main, view);
    wake();
  }

  async function refresh(): Promise<void> {
    const state = await request<State>("state");
    const { length } = state.waiting;
    fill(name, state.name);
    fill(count, `${length}`).hidden = length === 0;
    document.title = length > 0 ? `(${length}) Inbox` : "Inbox";
    if (state.isOperator && tabs.calls.hidden) {
      tabs.calls.hidden = false;
      navigate();
    }
    const id = linked;
    await waiting.update(state.waiting, state.now);
    if (id) await waiting.reveal(id);
    if (linked === id) linked = undefined;
    if (tab !== "waiting") await histories[tab].refresh();
  }

  const shown = new AbortController();
  const ticker = setInterval(() => waiting.tick(), TICK_MS);
  addEventListener("hashchange", navigate, shown);
  document.addEventListener("visibilitychange", () => wake(), shown);
  signOut.addEventListener("click", () => {
    request("session", { method: "DELETE" }).catch(() => {});
    stored.token = null;
    wake();
  });
  navigate();

  try {
    // Another tab may have signed out.
    while (stored.token !== null) {
      const rest = new Promise<void>((resolve) => (wake = resolve));
      const failure = await refresh().then(
        () => undefined,
        (error: Failure) => error,
      );
      if (failure?.status === 401 && stored.token !== null) {
        return "You were signed out, as your token no longer works.";
      }
      if (trouble.hidden === Boolean(failure)) fill(trouble, failure && `${failure.message} Trying again…`);
      trouble.hidden = !failure;
      setTimeout(wake, POLL_MS);
      await rest;
    }
    return undefined;
  } finally {
    stored.token = null;
    clearInterval(ticker);
    shown.abort();
    document.title = "Inbox";
  }
}
