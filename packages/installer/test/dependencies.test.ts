import { describe, expect, test } from "vitest";
import { vetLock } from "../src/dependencies/npm-lock.ts";
import { readRequirements, vetRequirements } from "../src/dependencies/requirements.ts";

const UNTRUSTED = { set: "a", runScripts: false, standing: "untrusted" } as const;

describe("an untrusted set's requirements", () => {
  const vet = (text: string | Buffer) => vetRequirements("r.txt", readRequirements("r.txt", text), UNTRUSTED);

  test("may name packages, however the file was saved", () => {
    const text = "# Why.\r\nA_b[c, d]>=1,<2 # Too.\r\ne==1 ; python_version < '3.9' \\\r\n\t--hash=sha256:0a\r\n";
    const saved = Buffer.from(`\uFEFF${text}`, "utf16le");
    expect(readRequirements("r.txt", saved).map(({ line }) => line)).toEqual([2, 3]);
    expect(() => vet(saved)).not.toThrow();
  });

  test.each([
    "-i https://example.com",
    "-r other.txt",
    "-e .",
    ".",
    "libs/a",
    "a-1.0-py3-none-any.whl",
    "a @ file:///a",
    "a \\\n --no-binary :all:",
    "a ; os_name == 'x' --config-settings a",
    "${HOME}",
  ])("may not have %j", (line) => {
    expect(() => vet(`first\n${line}\n`)).toThrow("r.txt:2:");
  });
});

describe("an untrusted set's lock", () => {
  const vet = (resolved: string, folder = "node_modules/b") =>
    vetLock({ packages: { [folder]: { version: "1.0.0", resolved } } }, UNTRUSTED);

  test("is installed from the user's own registry", () => {
    expect(vet("https://theirs.example/b/-/b-1.0.0.tgz").lock.packages).toEqual({
      "node_modules/b": { version: "1.0.0" },
    });
  });

  test.each([
    ["https://theirs.example/b.tgz", undefined, "not trusted"],
    ["git+ssh://theirs.example/b.git#0", undefined, "b comes from git"],
    ["../../elsewhere", undefined, "outside the set"],
    ["file:///etc/b.tgz", undefined, "outside the set"],
    ["", "node_modules/../../b", "outside the set"],
  ])("may not have %j at %j", (resolved, folder, message) => {
    expect(() => vet(resolved, folder)).toThrow(message);
  });
});
