import { expect, test } from "vitest";
import { atVersion, defaultName, formatOrigin, parseOrigin } from "../src/fetching/origin-spec.ts";

test.each([
  ["npm:@modelcontextprotocol/server-filesystem", "filesystem"],
  ["npm:@playwright/mcp@>=1 <2", "playwright"],
  ["npm:chrome-devtools-mcp@latest", "chrome-devtools"],
  ["pypi:mcp_server_time[zones]==1.0", "time"],
  ["https://mcp.example.com/mcp", "example"],
  ["http://127.0.0.1:9/mcp", "remote"],
  ["git+ssh://git@example.com/acme/tools.git#release/v2", "tools"],
])("%s is named %s", (text, name) => {
  expect([defaultName(parseOrigin(text)), formatOrigin(parseOrigin(text))]).toEqual([name, text]);
});

test.each([
  "npm:--global",
  "npm:a@npm:b",
  "npm:a@../b",
  "npm:a@b.tgz",
  "npm:owner/repository",
  "pypi:a @ https://example.com/a.whl",
  "pypi:a.whl",
  "git+ext::sh",
  "git+https://example.com/a.git#--upload-pack=x",
  "git+https://hush@example.com/a.git",
  "https://ada:hush@example.com/mcp",
  "https://example.com/mcp?api_key=hush",
])("%s is refused, and no credential is repeated", (text) => {
  expect(() => parseOrigin(text)).toThrow(/^(?!.*hush)/);
});

test.each([
  ["2.0", "pypi:clock==2.0"],
  ["v2.0", "pypi:clock==v2.0"],
  [">=2", "pypi:clock>=2"],
  ["latest", "pypi:clock"],
])("--to %s stays with the same Python package", (to, origin) => {
  expect(formatOrigin(atVersion(parseOrigin("pypi:clock<2"), to))).toBe(origin);
});
