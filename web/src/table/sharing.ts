/** `next`, with every part that equals the same part of `last` being that very object. */
export function share<T>(last: unknown, next: T): T {
  if (last === next || !last || !next || typeof last !== "object" || typeof next !== "object") return next;
  const before = last as Record<string, unknown>;
  const parts = Object.entries(next).map(([key, part]) => [key, share(before[key], part)] as const);
  const same =
    parts.length === Object.keys(last).length && parts.every(([key, part]) => part === before[key]);
  if (same && Array.isArray(last) === Array.isArray(next)) return last as T;
  return (Array.isArray(next) ? parts.map(([, part]) => part) : Object.fromEntries(parts)) as T;
}

/** A function that shares each value with the one that it returned last. */
export function sharer(): <T>(next: T) => T {
  let last: unknown;
  return (next) => (last = share(last, next));
}
