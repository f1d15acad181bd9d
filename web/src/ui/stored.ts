/** The browser's storage, which may be full, switched off or hold anything. Play goes on without it. */
export function recall(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(`nippon.1.${key}`) ?? "null");
  } catch {
    return null;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(`nippon.1.${key}`);
    else localStorage.setItem(`nippon.1.${key}`, JSON.stringify(value));
  } catch {
    // Only preferences and drafts are kept here; games are on the server.
  }
}
