/** The static site's engine: its folder, and each file's size. Null in a server's client. */
declare const __ENGINE__: { folder: string; sizes: Record<string, number> } | null;
