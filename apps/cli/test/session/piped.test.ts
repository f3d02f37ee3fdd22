import { execManifest, isRunning, until, type World, world } from "test-kit";
import { chatServer, toolResults } from "test-kit/chat";
import { cliIn } from "test-kit/cli";
import { expect, test } from "vitest";
import { directCli } from "../direct.ts";
import { hangTool, note, noteTool } from "./fixtures.ts";

const PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
const FULL = ["--approval", "full"];

const session = (w: World, lines: string[], flags: string[] = []) =>
  directCli(w).run(["session", ...flags], { input: lines.join("\r\n") });

test("/tools, /help and /call print their results, and /exit stops reading", async () => {
  const w = world();
  const notes = noteTool(w, { approval: "always" });
  const lines = ["\ufeff/tools", "", "/tools show note", "/help", "/call note word='a b'", "/exit", "/call note"];
  const { code, stdout, stderr } = await session(w, lines);
  expect(stdout).toMatch(/Name +Catalog +Source +Author +Effective +Pre-classifier[^]*note.*home +always +always +no/);
  expect(stdout).toMatch(/note\.sh[^]*\/cd DIR[^]*noted a b\n$/);
  expect(stderr).toBe("Loading Tools\n");
  expect([code, notes()]).toEqual([0, ["a b default app"]]);
});

test("/clear starts the conversation afresh", async () => {
  const w = world();
  const chat = await chatServer(() => ({ text: "Noted." }));
  w.config({ crystalTools: { model: chat.model } });
  await session(w, ["one", "two", "/clear", "three"]);
  const said = chat.bodies.map(({ messages }) =>
    messages.flatMap(({ role, content }) => (role === "user" ? content : [])),
  );
  expect(said).toEqual([["one"], ["one", "two"], ["three"]]);
});

test("each change takes effect on the next call", async () => {
  const w = world();
  const notes = noteTool(w, { approval: "always", catalogs: ["work"] });
  w.write("user/two words/file", "");
  const steps = [
    ["/tools disable note", "disabled"],
    ["/tools enable home note", "enabled"],
    ["/tools off", "off"],
    ["/tools on", "on"],
    ["/plan", "plan"],
    ["/work", "work"],
    ["/tools home host", "unapproved"],
    ["/approval FULL", "approved"],
    ["/cd ~/two words", "moved"],
    ["/cd nowhere", "stayed"],
    ["/cd ../../app", "back"],
  ];
  await session(
    w,
    steps.flatMap(([command = "", word]) => [command, `/call note word=${word}`]),
  );
  expect(notes()).toEqual([
    "enabled default app",
    "on default app",
    "work default app",
    "approved full app",
    "moved full two words",
    "stayed full two words",
    "back full app",
  ]);
});

test("/tools changes the sets of the workspace that the session has moved to", async () => {
  const w = world();
  w.write("other/.crystal/tools/there/tools.json", execManifest(["true"]));
  await session(w, ["/cd ../other", "/tools disable project there"]);
  expect(JSON.parse(w.read("other/.crystal/tools/there/tools.json")).enabled).toBe(false);
});

test("a line that fails says why, and the rest still run", async () => {
  const w = world();
  const notes = noteTool(w);
  const mistakes = {
    "/tols": 'Did you mean "/tools"?',
    "/tools relaod": 'Did you mean "reload"?',
    "/tools enable": "takes [home|project] SET",
    "/tools enable noet": '"note"',
    "/approval ful": 'Did you mean "full"?',
    "/plan a trip": "takes nothing after it",
    "/call": "needs the name of a tool",
    "/call note word": "not a key=value pair",
    "Hello?": "Add crystalTools.model to",
  };
  const { code, stderr } = await session(w, [...Object.keys(mistakes), "/call note word=last"], FULL);
  for (const words of Object.values(mistakes)) expect(stderr.replace(/\s+/g, " ")).toContain(words);
  expect([code, notes()]).toEqual([0, ["last full app"]]);
});

test("the next line is never taken for an answer", async () => {
  const w = world();
  const notes = noteTool(w);
  const chat = await chatServer([{ calls: [note("model")] }, { text: "Refused." }, { text: "Yes?" }]);
  w.config({ crystalTools: { model: chat.model } });
  const { stdout } = await session(w, ["Take a note.", "y"]);
  expect([stdout, notes()]).toEqual(["Refused.\nYes?\n", []]);
});

test("the model's words are streamed with control characters visible, and a failed turn ends nothing", async () => {
  const w = world();
  const text = ["one\r", "\ntwo \u001b[2J\ud83e", "\udd80"];
  const chat = await chatServer([{ status: 401 }, { text }]);
  w.config({ crystalTools: { model: chat.model } });
  const { code, stdout, stderr } = await session(w, ["First.", "/etc/hosts is what?"]);
  expect([code, stdout]).toEqual([0, "one\ntwo \\u001b[2J🦀\n"]);
  expect(stderr).toMatch(/^Loading Tools\n.*scripted at http\S+\/v1: The script refuses\.\n$/);
});

test("a set that appears is offered to the model after a reload", async () => {
  const w = world();
  const chat = await chatServer([{ text: "Ready." }, { calls: [note("new")] }, { text: "Done." }]);
  w.config({ crystalTools: { model: chat.model } });
  const { child, output, done } = directCli(w).start(["session", ...FULL]);
  child.stdin.write("Hello.\n");
  await until(() => output.stdout.includes("Ready."));
  noteTool(w);
  child.stdin.end("/tools reload\nTake a note.\n");
  await done;
  expect(chat.bodies.map((body) => body.tools?.some((tool) => tool.function.name === "note"))).toEqual([
    false,
    true,
    true,
  ]);
  expect(toolResults(chat.bodies[2])).toEqual(["noted new"]);
});

test.each([
  [true, [], true],
  [undefined, [], false],
  [true, ["--no-images"], false],
])("with images: %s and the options %j, sending images is %s", async (images, flags, sent) => {
  const w = world();
  const content = JSON.stringify({ images: [{ mimeType: "image/png", base64: PNG }] });
  w.set("home", "draw", execManifest(["echo", content], {}, { output: "content" }));
  const chat = await chatServer([{ calls: [{ name: "draw" }] }, { text: "Done." }]);
  w.config({ crystalTools: { model: { ...chat.model, images } } });
  await session(w, ["Draw."], [...FULL, ...flags]);
  expect(chat.requests[1]?.body.includes(PNG)).toBe(sent);
});

test("as JSON, the whole session is one document", async () => {
  const w = world();
  noteTool(w);
  const chat = await chatServer([{ calls: [note("two")] }, { text: "Done." }]);
  w.config({ crystalTools: { model: chat.model } });
  const { document } = await cliIn(w).json(["session"], { input: "/approval full\n/call note word=one\n/nope\nGo.\n" });
  expect(document).toEqual({
    results: [
      { input: "/approval full", workspace: w.workspace, approval: "full", catalog: "work" },
      { input: "/call note word=one", status: "success", text: "noted one", images: [], truncated: false },
      { input: "/nope", error: expect.stringContaining("no command /nope") },
      { input: "Go.", text: "Done.\n", calls: [{ name: "note", status: "success" }], cancelled: false },
    ],
    notes: [expect.objectContaining({ code: "usage" })],
  });
});

test("SIGTERM ends the running tool and the session", async () => {
  const w = world();
  const [pid, notes] = [hangTool(w), noteTool(w)];
  const { child, done } = directCli(w).start(["session", ...FULL]);
  child.stdin.write("/call hang\n/call note word=late\n");
  await until(pid);
  child.kill("SIGTERM");
  expect([(await done).code, isRunning(pid()), notes()]).toEqual([130, false, []]);
});
