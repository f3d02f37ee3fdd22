import { httpSetRunner } from "@crystal-tools/runner-http";
import { loopback } from "test-kit";
import { expect, test } from "vitest";
import { okServer } from "../tool.ts";

test("each host of a redirected request is reported, and the trace is passed on", async () => {
  const target = await okServer();
  const first = await loopback((_, response) => response.writeHead(302, { location: target.url }).end());
  const tools = [{ name: "fetch", description: "A tool.", schema: { type: "object" }, path: "/" }];
  const plan = await httpSetRunner().plan({ name: "acme", fields: { baseUrl: first.url, tools }, report() {} } as any);
  const [tool] = (await plan.open({} as any)).tools;

  const reported: string[] = [];
  const watchHosts = () => (outcome, hostname, port) => reported.push(`${outcome} ${hostname}:${port}`);
  const traceparent = `00-${"1".repeat(32)}-${"2".repeat(16)}-01`;
  await tool.invoke({}, { env: {}, signal: AbortSignal.any([]), textLimit: 100, watchHosts, traceparent } as any);
  expect(reported).toEqual([`reached ${first.host}`, `reached ${target.host}`]);
  expect(first.requests[0]?.headers.traceparent).toBe(traceparent);
});
