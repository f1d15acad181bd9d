import type ReconnectingWebSocket from "partysocket/ws";

const EVERY = 15_000;
const SILENCE = 5_000;

/**
 * After a phone has slept or changed its network, a dead socket can look open for minutes. This asks
 * it for a sign of life, and says whether the page is being looked at. It returns how to stop.
 */
export function keepAlive(socket: ReconnectingWebSocket, onwake: () => void): () => void {
  const stop = new AbortController();
  const { signal } = stop;
  let deadline: ReturnType<typeof setTimeout> | undefined;
  const isOpen = () => socket.readyState === socket.OPEN;
  const send = (type: string) => isOpen() && socket.send(JSON.stringify({ type }));
  const sayIfLooking = () => send(document.hidden ? "hidden" : "visible");

  function relax() {
    clearTimeout(deadline);
    deadline = undefined;
  }

  function probe() {
    if (!isOpen()) return;
    send("ping");
    deadline ??= setTimeout(() => socket.reconnect(), SILENCE);
  }

  function wake() {
    sayIfLooking();
    if (document.hidden) return;
    probe();
    onwake();
  }

  socket.addEventListener("message", relax, { signal });
  socket.addEventListener("close", relax, { signal });
  socket.addEventListener("open", () => document.hidden && sayIfLooking(), { signal });
  document.addEventListener("visibilitychange", wake, { signal });
  addEventListener("online", wake, { signal });
  addEventListener("offline", probe, { signal });
  const timer = setInterval(probe, EVERY);
  return () => {
    stop.abort();
    relax();
    clearInterval(timer);
  };
}

/** For a request that the table waits on. With no signal it would hang for minutes. */
export const requestTimeout = () => AbortSignal.timeout(20_000);
