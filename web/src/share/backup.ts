/** All that a person has, as one file: the host's part, and this browser's settings and progress. */
import { api, ask, Refused } from "../api/client";
import type { Message, Schemas } from "../api/types";
import { readSettings, settings } from "../ui/settings.svelte";
import { readSwitches, switches } from "../ui/sound.svelte";
import { recall, remember } from "../ui/stored";

type Backup = Required<Schemas["Backup"]>;
const MAX_FILE = 200e6;
/** Under the server's limits for one request. */
const [PART_BYTES, PART_ITEMS] = [700_000, 20];
const IN_BROWSER = [
  "settings",
  "name",
  "tutorial",
  "tips.seen",
  "set",
  "calculator",
  ...Object.keys(switches),
];

export async function makeBackup(onprogress: (games: number) => void): Promise<Blob> {
  const first = await ask(api.GET("/api/backup"));
  const backup = first.backup as Backup;
  for (let before = first.next; before;) {
    const page = await ask(api.GET("/api/backup", { params: { query: { before } } }));
    onprogress(backup.games.push(...page.backup.games!));
    before = page.next;
  }
  const browser = Object.fromEntries(IN_BROWSER.map((key) => [key, recall(key)]));
  return new Blob([JSON.stringify({ ...backup, browser })], { type: "application/json" });
}

function* partsOf(items: unknown): Generator<unknown[]> {
  let [part, bytes]: [unknown[], number] = [[], 0];
  for (const item of Array.isArray(items) ? items : []) {
    const size = new Blob([JSON.stringify(item)]).size;
    if (part.length && (bytes + size > PART_BYTES || part.length >= PART_ITEMS)) {
      yield part;
      [part, bytes] = [[], 0];
    }
    part.push(item);
    bytes += size;
  }
  if (part.length) yield part;
}

/** What this browser has stays, and finished chapters add up. */
function restoreBrowser(kept: Record<string, unknown>, sets: Record<string, string>): void {
  const set = sets[String(kept.set)] ?? null;
  for (const key of IN_BROWSER) remember(key, recall(key) ?? (key === "set" ? set : kept[key]) ?? null);
  Object.assign(settings, readSettings(recall("settings")));
  Object.assign(switches, readSwitches());
  const done = [recall("tutorial"), kept.tutorial].flatMap((each) => Object(each).done ?? []);
  if (done.length) remember("tutorial", { ...Object(recall("tutorial")), done: [...new Set(done)] });
}

export interface Outcome {
  added: number;
  known: number;
  faults: Message[];
}

export async function restoreBackup(file: Blob, onprogress: (done: number) => void): Promise<Outcome> {
  const refused = (code: string) =>
    new Refused(code, { key: `backup-${code}`, args: { limit: MAX_FILE / 1e6 } });
  if (file.size > MAX_FILE) throw refused("too-large");
  const whole = Object(await new Response(file).json().catch(() => null));
  if (whole.format !== "nippon-backup") throw refused("not-one");
  if (whole.version !== 1) throw refused("later");
  const outcome: Outcome = { added: 0, known: 0, faults: [] };
  const sets = {};
  const parts = ["sets", "documents", "games"].flatMap((name) =>
    [...partsOf(whole[name])].map((part) => ({ [name]: part })),
  );
  for (const body of [{ drills: whole.drills ?? {} }, ...parts]) {
    const answer = await ask(api.POST("/api/backup", { body: body as Backup }));
    onprogress((outcome.added += answer.added) + (outcome.known += answer.known));
    outcome.faults.push(...answer.faults);
    Object.assign(sets, answer.sets);
  }
  restoreBrowser(Object(whole.browser), sets);
  return outcome;
}
