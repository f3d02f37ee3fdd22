import type { Ticket } from "./question.ts";
import { Questions } from "./questions.ts";

/** The questions that were put to clients. A `key` is any text that only the right answer can give. @internal */
export class Tickets {
  readonly #questions: Questions;

  constructor(home: string) {
    this.#questions = new Questions(home);
  }

  issue(key: string, ticket: Ticket): void {
    this.#questions.sweep();
    this.#questions.issue(key, { ticket });
  }

  /** Gives a ticket once, to one host. */
  claim(key: string): Ticket | undefined {
    const ticket = this.#questions.claim(key);
    return ticket && { question: ticket.question, ...(ticket.grant && { grant: ticket.grant }) };
  }

  /** Whether it was still unclaimed. */
  withdraw(key: string): boolean {
    return this.#questions.withdrawTicket(key);
  }

  /** It holds nothing open. */
  close(): void {}
}
