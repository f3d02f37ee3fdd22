import { Failure, request } from "./api.ts";
import { cardBody, type FullCard } from "./card.ts";
import { duration, element, emptyState, fill } from "./dom.ts";

/** A button that has just appeared, or moved, takes no click for this long: that click was meant for something else. */
const SETTLE_MS = 600;
/** How long a card that has ended keeps its place. */
const LINGER_MS = 2000;
const SOON_MS = 60_000;

interface Shown {
  readonly article: HTMLElement;
  readonly timeLeft: HTMLElement;
  readonly expires: number;
  isAnswering?: boolean;
  endedAt?: number;
  settling?: number;
}

/** The open questions. A new card goes last, and one that has ended goes only when no other is under the pointer. */
export class Waiting {
  readonly #list = element("div.cards");
  readonly #empty = emptyState("Nothing is waiting", "When a call needs your answer, it appears here by itself.");
  readonly #notice = element("p.notice", { role: "status", hidden: true });
  readonly view = element("section", { "aria-label": "Waiting" }, this.#notice, this.#empty, this.#list);
  readonly #shown = new Map<string, Shown>();
  /** A poll that set out before the answer may still list one of these. */
  readonly #ended = new Set<string>();
  #clockOffset = 0;
  #underMouse: Element | null = null;

  constructor() {
    this.#empty.hidden = true;
    this.#list.addEventListener("pointermove", ({ pointerType, target }) => {
      this.#underMouse = pointerType === "mouse" ? (target as Element).closest("article") : null;
    });
    this.#list.addEventListener("pointerleave", () => (this.#underMouse = null));
  }

  async update(ids: readonly string[], serverTime: string): Promise<void> {
    this.#clockOffset = Date.parse(serverTime) - Date.now();
    for (const [id, shown] of this.#shown) {
      if (!ids.includes(id) && !shown.isAnswering) this.#end(id, "gone", "No longer waiting");
    }
    for (const id of ids) {
      if (this.#shown.has(id) || this.#ended.has(id)) continue;
      const card = await request<FullCard>(`questions/${id}`).catch((failure: Failure) => {
        if (![403, 404, 409].includes(failure.status)) throw failure;
      });
      if (card) this.#add(card);
    }
    this.#empty.hidden = this.#shown.size > 0;
  }

  /** Goes to the card that a link names, or says why there is none. */
  async reveal(id: string): Promise<void> {
    const article = this.#shown.get(id)?.article;
    this.#list.querySelector(".linked")?.classList.remove("linked");
    article?.classList.add("linked");
    article?.focus({ preventScroll: true });
    article?.scrollIntoView();
    const why = article ? undefined : await request(`questions/${id}`).catch((failure: Failure) => failure);
    fill(this.#notice, why instanceof Failure && `About your link: ${why.message}`).hidden = !(why instanceof Failure);
  }

  /** Call it a few times a second. */
  tick(): void {
    const cards = [...this.#shown];
    for (const [index, [id, { article, timeLeft, expires, endedAt }]] of cards.entries()) {
      const left = Math.max(1000, expires - Date.now() - this.#clockOffset);
      const text = `${duration(left)} left`;
      if (timeLeft.textContent !== text) fill(timeLeft, text).classList.toggle("soon", left < SOON_MS);
      if (endedAt === undefined || Date.now() - endedAt < LINGER_MS) continue;

      const later = cards.slice(index + 1).flatMap(([, shown]) => (shown.endedAt === undefined ? shown : []));
      if (later.some((shown) => shown.article === this.#underMouse)) continue;
      if (document.activeElement === article) later[0]?.article.focus({ preventScroll: true });
      article.remove();
      this.#shown.delete(id);
      // The page is shorter now, so it may scroll, which moves the earlier cards too.
      this.#shown.forEach(settle);
      this.#empty.hidden = this.#shown.size > 0;
    }
  }

  #add(card: FullCard): void {
    const timeLeft = element("span.pill");
    const reason = element("input", {
      type: "text",
      maxlength: "1000",
      autocomplete: "off",
      placeholder: "Reason, if you deny it",
      "aria-label": "Reason, if you deny it",
    });
    const allow = element("button.allow", { type: "button" }, "Allow");
    const error = element("p.error", { role: "alert" });
    // Enter in the field presses the form's one submit button, which is Deny.
    const form = element("form.actions", {}, reason, element("button.deny", {}, "Deny"), allow, error);
    const attributes = { tabindex: "-1", "aria-labelledby": `title-${card.id}` };
    const article = element("article.card", attributes, ...cardBody(card, timeLeft), form);
    const shown: Shown = { article, timeLeft, expires: Date.parse(card.expires) };

    const answer = async (body: { answer: "allow" | "deny"; reason?: string }): Promise<void> => {
      if (shown.isAnswering || shown.settling !== undefined) return;
      shown.isAnswering = true;
      fill(error);
      try {
        await request(`questions/${card.id}`, { method: "POST", body });
        this.#end(card.id, body.answer, body.answer === "allow" ? "Allowed once" : "Denied");
      } catch (failure) {
        const { status, message } = failure as Failure;
        if (status === 404 || status === 409) this.#end(card.id, "gone", message);
        else fill(error, `${message} Your answer may not have arrived, so try again.`);
      }
      shown.isAnswering = false;
    };
    allow.addEventListener("click", () => void answer({ answer: "allow" }));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      void answer({ answer: "deny", reason: reason.value });
    });
    this.#shown.set(card.id, shown);
    this.#empty.hidden = true;
    this.#list.append(article);
    settle(shown);
    this.tick();
  }

  #end(id: string, how: string, text: string): void {
    const shown = this.#shown.get(id);
    if (!shown || shown.endedAt !== undefined) return;
    const { article } = shown;
    shown.endedAt = Date.now();
    this.#ended.add(id);
    if (article.contains(document.activeElement)) article.focus({ preventScroll: true });
    article.style.height = `${article.getBoundingClientRect().height}px`;
    article.removeAttribute("aria-labelledby");
    fill(article, element("p", { role: "status" }, text)).className = `card ended ${how}`;
  }
}

function settle(shown: Shown): void {
  const mark = (isSettling: boolean): void => {
    for (const button of shown.article.querySelectorAll("button")) {
      button.setAttribute("aria-disabled", `${isSettling}`);
    }
  };
  window.clearTimeout(shown.settling);
  mark(true);
  shown.settling = window.setTimeout(() => {
    shown.settling = undefined;
    mark(false);
  }, SETTLE_MS);
}
