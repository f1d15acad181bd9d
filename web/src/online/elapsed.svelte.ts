import type { Room } from "./room.svelte";

/** Seconds since the table's view came, counted while `running`. Call it while a component is set up. */
export function elapsed(room: Room, running: () => boolean): () => number {
  // The wall clock, because the steady one stops while a phone sleeps.
  let now = $state(Date.now());
  const active = $derived(running());
  $effect(() => {
    if (!active) return;
    const timer = setInterval(() => (now = Date.now()), 250);
    return () => clearInterval(timer);
  });
  return () => (active ? Math.max(0, now - room.session.connection.receivedAt) / 1000 : 0);
}
