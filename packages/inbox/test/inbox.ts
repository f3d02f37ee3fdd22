import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { HostOptions } from "@crystal-tools/host";
import { createInbox } from "@crystal-tools/inbox";
import { onTestFinished } from "vitest";
import { team } from "../../engine/test/questions/team.ts";

/** A team, with its inbox on loopback. Ada is an approver. */
export async function served(options: Partial<HostOptions> = {}) {
  const t = await team(options);
  const inbox = createInbox({ home: t.w.home, url: () => "https://tools.example.com" });
  const server = createServer((request, response) => void inbox(request, response)).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const tokenOf = (name: string) => t.approvers.add({ name, approver: false });
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/inbox`;
  return { ...t, url, tokenOf, ada: await tokenOf("ada") };
}
