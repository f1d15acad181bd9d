import type { Message } from "./types";

export const notice = $state<{ message: Message | null; rule?: string | null; fine?: boolean }>({
  message: null,
});

/** Tell the reader, over any page, that something did not work. */
export function notify(message: Message, rule?: string | null): void {
  [notice.rule, notice.fine] = [rule, false];
  notice.message = message;
}

/** The same for something that did. */
export function inform(message: Message): void {
  notify(message);
  notice.fine = true;
}
