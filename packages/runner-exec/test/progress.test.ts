import { execManifest, until, world } from "test-kit";
import { expect, test } from "vitest";
import { latestLines } from "../src/progress.ts";
import { execHost } from "./sets.ts";

test("only whole lines are reported, the latest of each piece, and never a cut one", () => {
  const said: string[] = [];
  const pieces = [
    "one\ntw",
    "o\r\n",
    "\u001b[2K\n\n",
    "10%\r\u001b[1m50%\u0007\r9",
    "x".repeat(20_000),
    "y\n",
    "end\n",
  ];
  pieces.forEach(latestLines((line) => said.push(line)));
  expect(said).toEqual(["one", "two", "50%", "end"]);
});

test("a tool has the set's stream or its own, with no line of a secret, and the same result", async () => {
  const w = world();
  const program = '#!/bin/sh\necho "key: $KEY" | head -1 >&2; echo building; until [ -e go ]; do sleep 0.02; done';
  const { description, schema, ...set } = execManifest(["./program"], {}, { progress: "stderr", secrets: ["KEY"] });
  const tools = [{ name: "inherits" }, { name: "own", progress: "stdout" }].map((t) => ({ ...t, description, schema }));
  w.set("home", "build", { ...set, tools }, { program });
  const host = await execHost(w, { env: { PATH: process.env.PATH, KEY: "made-up first\nmade-up second" } });

  const said: string[] = [];
  const results = tools.map(({ name }) =>
    host.call({ name, arguments: {} }, { onProgress: (line) => said.push(`${name}: ${line}`) }),
  );
  await until(() => said.length === 2);
  w.write("app/go", "");
  for (const { text } of await Promise.all(results)) expect(text).toBe("building\n\n[stderr]\nkey: [redacted]\n");
  expect(said.sort()).toEqual(["inherits: key: [redacted]", "own: building"]);
});
