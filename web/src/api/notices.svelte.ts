import type { Message } from "./types";

export const notice = $state<{ message: Message | null; rule?: string | null }>({ message: null });

/** Tell the reader, over any page, that something did not work. */
export function notify(message: Message, rule?: string | null): void {
  notice.rule = rule;
  notice.message = message;
}
