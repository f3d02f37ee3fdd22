import { execFileSync } from "node:child_process";
import { serveLocalInbox } from "@crystal-tools/inbox/internal";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { until } from "test-kit";
import { isInstalled } from "test-kit/sandbox";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { deploy, OPERATOR, team, watched } from "../../engine/test/questions/team.ts";
import { served } from "./inbox.ts";

const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true, colorScheme: "dark" } as const;
const DESKTOP = { viewport: { width: 1280, height: 900 } };
const MARKUP = '<img src=x onerror="document.title=1"></pre><b>bold</b>';

/** Makes time pass five times as fast in the page, which polls each second and lets a card linger for two. */
const FAST_CLOCK = `{
  const [now, start] = [Date.now, Date.now()];
  Date.now = () => start + (now() - start) * 5;
  for (const name of ["setTimeout", "setInterval"]) {
    const real = window[name];
    window[name] = (work, ms) => real(work, ms / 5);
  }
}`;

describe.skipIf(!isInstalled("chromium"))("in Chromium", () => {
  let browser: Browser;
  beforeAll(async () => {
    const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
    const args = ["--disable-gpu", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
    browser = await chromium.launch({ executablePath, args });
  });
  afterAll(() => browser.close());

  /** The test fails if the page throws, breaks its own policy or asks another origin for anything. */
  async function visit(url: string, options: BrowserContextOptions = DESKTOP) {
    const context = await browser.newContext(options);
    await context.addInitScript(FAST_CLOCK);
    const page = await context.newPage();
    const faults: string[] = [];
    page.on("pageerror", ({ message }) => faults.push(message));
    page.on("console", (message) => /Content.Security|Trusted/.test(message.text()) && faults.push(message.text()));
    page.on("request", (request) => !request.url().startsWith(new URL(url).origin) && faults.push(request.url()));
    onTestFinished(async () => {
      expect([faults, await context.cookies()]).toEqual([[], []]);
      await context.close();
    });
    await page.goto(url);
    return page;
  }

  async function signIn(page: Page, token: string) {
    await page.getByLabel("Approver token").fill(token);
    await page.keyboard.press("Enter");
  }
  const sees = (page: Page, text: string) => page.getByText(text).first().waitFor();
  const cardWith = (page: Page, text: string) => page.getByRole("article").filter({ hasText: text });

  test.for([
    ["phone", PHONE],
    ["desktop", DESKTOP],
  ] as const)("on a %s, an approver signs in, allows, denies with a reason and signs out", async ([, screen]) => {
    const { host, url, ada } = await served();
    const page = await visit(url, screen);
    await signIn(page, "wrong");
    await sees(page, "not an approver's token");
    await signIn(page, ` ${ada} `);
    await sees(page, "Nothing is waiting");

    const allowed = host.call({ name: "deploy", arguments: '{ "to": [12345678901234567891] }' });
    const denied = host.call(deploy(`${MARKUP} gpj\u202Eexe\u0007 ${"x".repeat(200)}`));
    const hostile = cardWith(page, MARKUP);
    expect(await hostile.locator("mark").first().textContent()).toMatch(/202e/i);
    expect(await hostile.textContent()).not.toMatch(/\p{C}/u);
    expect(await hostile.locator("img, b").count()).toBe(0);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(screen.viewport.width);

    await cardWith(page, "12345678901234567891").getByRole("button", { name: "Allow" }).click();
    expect((await allowed).status).toBe("success");
    await until(async () => (await page.getByRole("article").count()) === 1);
    await hostile.getByLabel("Reason").fill("Not on a <Friday>.");
    await hostile.getByRole("button", { name: "Deny" }).click();
    expect((await denied).text).toContain("ada denied this call. Not on a <Friday>.");

    expect(await page.getByRole("link", { name: "Calls" }).count()).toBe(0);
    await page.reload();
    await page.getByRole("link", { name: "Answered" }).click();
    await cardWith(page, "ada allowed deploy").getByText("The call succeeded.").waitFor();
    await cardWith(page, "ada denied deploy").getByText("Not on a <Friday>.").waitFor();

    await page.getByRole("button", { name: "Sign out" }).click();
    await sees(page, "Sign in to answer");
    expect(await page.evaluate("localStorage.length")).toBe(0);
  });

  test("a link opens its card for the keyboard, and cards that come and go move none under the pointer", async () => {
    const { host, url, ada, open } = await served();
    const first = watched();
    void host.call(deploy("first"), first.options);
    await first.waits;
    const linked = host.call(deploy("linked"));
    const page = await visit(`${url}#${await until(() => open()[1]?.id)}`);
    await signIn(page, ada);
    await page.locator("article:focus").getByText("linked").waitFor();

    const allow = cardWith(page, "linked").getByRole("button", { name: "Allow" });
    await allow.hover();
    const place = await allow.boundingBox();
    first.cancel();
    await sees(page, "No longer waiting");
    // Each new card takes a poll, and three polls outlast the time for which an ended card lingers.
    for (const to of ["second", "third", "fourth"]) {
      void host.call(deploy(to));
      await cardWith(page, to).waitFor();
    }
    expect(await allow.boundingBox()).toEqual(place);

    await page.keyboard.press("Tab");
    await page.keyboard.type("Later.");
    await page.keyboard.press("Enter");
    expect((await linked).text).toContain("denied this call. Later.");
  });

  test("it says when it is offline, when a link is stale, and when the token was revoked", async () => {
    const { url, ada, approvers } = await served();
    const page = await visit(`${url}#0123456789ab`);
    await signIn(page, ada);
    await sees(page, "No such question is open");
    await page.context().setOffline(true);
    await sees(page, "cannot be reached");
    await page.context().setOffline(false);
    await page.getByText("cannot be reached").waitFor({ state: "hidden" });
    await approvers.revoke("ada");
    await sees(page, "You were signed out");
    expect(await page.evaluate("localStorage.length")).toBe(0);
  });

  test("the operator's link signs in once, and shows the calls", async () => {
    const { w, host, questions, asked } = await team();
    await host.call(deploy("staging"), { yes: true });
    const denied = host.session({ caller: "bob" }).call(deploy());
    questions.answer(await asked(), OPERATOR, { answer: "deny" });
    await denied;
    const links: string[] = [];
    using _inbox = await serveLocalInbox({ home: w.home, port: 0, onLink: (link) => links.push(link) });
    const [link = ""] = links;

    const page = await visit(link);
    await page.getByRole("link", { name: "Calls" }).click();
    expect(page.url()).not.toContain("key=");
    const statuses = () => page.locator(".status").allTextContents();
    await expect.poll(statuses, { timeout: 30_000 }).toEqual(["denied", "success"]);
    await page.getByLabel("Caller").fill("bob");
    await expect.poll(statuses, { timeout: 30_000 }).toEqual(["denied"]);
    await sees(await visit(link), "That link has been used");
  });
});
