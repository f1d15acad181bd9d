/** Ordered keys and text values in IndexedDB. `nippon.app.keyed_storage` says what they mean. */
import { openDB, type IDBPDatabase } from "idb";

const FORMAT = 1;
type Changes = Record<string, string | null>;
/** Sites under different paths of one host share an origin, and so need names of their own. */
export const databaseName = (root: string) => `nippon ${new URL(root).pathname}`;

export function openDatabase(root: string): Promise<IDBPDatabase> {
  return openDB(databaseName(root), FORMAT, {
    upgrade(database) {
      database.createObjectStore("values");
      database.createObjectStore("answers");
    },
    // A newer version in another tab needs it. This one's next write is then refused in words.
    blocking: (_old, _new, event) => (event.target as IDBDatabase).close(),
  });
}

const rangeOf = (prefix: string, below = "") =>
  IDBKeyRange.bound(prefix, prefix + (below || "\uffff"), false, true);

export function operationsOn(database: IDBPDatabase) {
  return {
    get: async (key: string) => (await database.get("values", key)) ?? null,
    count: (prefix: string) => database.count("values", rangeOf(prefix)),

    async scan(prefix: string, limit: number | null, below: string): Promise<string[]> {
      if (limit === null) return (await database.getAll("values", rangeOf(prefix, below))).reverse();
      const found: string[] = [];
      for await (const cursor of database.transaction("values").store.iterate(rangeOf(prefix, below), "prev"))
        if (found.push(cursor.value) >= limit) break;
      return found;
    },

    /** It returns once the change is on the disk. */
    async write(changes: Changes, expected: Changes): Promise<boolean> {
      const { store, done } = database.transaction("values", "readwrite", { durability: "strict" });
      async function apply() {
        for (const [key, value] of Object.entries(expected))
          if (((await store.get(key)) ?? null) !== value) return false;
        const each = Object.entries(changes);
        await Promise.all(
          each.map(([key, value]) => (value === null ? store.delete(key) : store.put(value, key))),
        );
        return true;
      }
      return (await Promise.all([apply(), done]))[0];
    },
  };
}
