import { type Failure, request, stored } from "./api.ts";
import { element, fill } from "./dom.ts";
import { brand, showInbox } from "./inbox.ts";

const LINK = /^#key=(.+)/;

/** Gives the reason if it failed. */
async function signIn(token: string, ifWrong: string): Promise<string | undefined> {
  try {
    stored.token = (await request<{ token: string }>("session", { method: "POST", token })).token;
    return undefined;
  } catch (failure) {
    return (failure as Failure).status === 401 ? ifWrong : (failure as Failure).message;
  }
}

function askForToken(message: string | undefined): Promise<void> {
  const token = element("input", { type: "password", required: true, autocomplete: "current-password" });
  const error = element("p.error", { role: "alert" }, message);
  const help = element(
    "p.muted",
    {},
    "The operator makes a token with ",
    element("code", {}, "crystal-tools approvers add"),
    ". If you started ",
    element("code", {}, "crystal-tools inbox"),
    " yourself, open the link that it printed.",
  );
  const form = element(
    "form.card.sign-in",
    {},
    brand(),
    element("p", {}, "Sign in to answer the calls that wait for a person."),
    element("label", {}, "Approver token", token),
    element("button.allow", {}, "Sign in"),
    error,
    help,
  );
  fill(document.body, element("main", {}, form));
  token.focus();
  return new Promise((resolve) => {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      void signIn(token.value.trim(), "That is not an approver's token.").then((failed) => {
        if (failed) fill(error, failed);
        else resolve();
      });
    });
  });
}

async function run(): Promise<void> {
  const key = LINK.exec(location.hash)?.[1];
  // The secret must stay neither in the address bar nor in the history.
  if (key) history.replaceState(null, "", location.pathname);
  let message = key && (await signIn(key, "That link has been used. Start crystal-tools inbox again for a new one."));
  for (;;) {
    if (stored.token === null) await askForToken(message);
    message = await showInbox();
  }
}

// A link pasted over the open page changes only the fragment.
addEventListener("hashchange", () => LINK.test(location.hash) && location.reload());
run().catch((error: Error) => fill(document.body, element("p.empty", {}, `The inbox failed: ${error.message}`)));
