import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { untrack } from "svelte";
import { REGIONS, type ComponentSet, type Message } from "../api/types";
import { companyNamed } from "./companies";

type Labelled = Pick<ComponentSet, "names" | "notes">;
export type Language = "en" | "ko";
export type { Message };

const SOURCES = { en: () => import("./en"), ko: () => import("./ko") };
const LAZY = import.meta.glob<string>("../../../src/nippon/locales/*/web-lazy-*.ftl", {
  query: "?raw",
  import: "default",
});
const topics: string[] = [];
const topicIn = (language: Language, topic: string) =>
  LAZY[`../../../src/nippon/locales/${language}/web-lazy-${topic}.ftl`]();

/** Lets a message speak of the mouse and keys only where there are some: `{ POINTER() -> [touch] … }`. */
const POINTER = () => (matchMedia("(pointer: coarse)").matches ? "touch" : "mouse");

let bundle = $state.raw(new FluentBundle("en"));
let wanted: Language | undefined;
/** In place of the reader's language, for the length of one call. */
let borrowed: FluentBundle | undefined;

export function chosenLanguage(choice: Language | "auto", spoken = navigator.languages): Language {
  if (choice !== "auto") return choice;
  return spoken.find((tag) => /^(en|ko)\b/.test(tag))?.startsWith("ko") ? "ko" : "en";
}

async function bundleOf(language: Language, topics: string[]): Promise<FluentBundle> {
  const files = (await SOURCES[language]()).default;
  const made = new FluentBundle(language, { useIsolating: false, functions: { POINTER } });
  for (const source of Object.values(files)) made.addResource(new FluentResource(source));
  for (const topic of topics) made.addResource(new FluentResource(await topicIn(language, topic)));
  return made;
}

export async function loadLanguage(language: Language): Promise<void> {
  if (language === wanted) return;
  wanted = language;
  const next = await bundleOf(language, topics);
  if (language === wanted) bundle = next;
}

/** Calls a function once for each language, with `t` speaking that language. */
export type InEachLanguage = <T>(read: () => T) => T[];

export async function everyLanguage(topics: string[]): Promise<InEachLanguage> {
  const all = await Promise.all(Object.keys(SOURCES).map((each) => bundleOf(each as Language, topics)));
  return (read) =>
    all.map((each) => {
      borrowed = each;
      try {
        return read();
      } finally {
        borrowed = undefined;
      }
    });
}

/** Wait for a module and for the long texts that only it needs, `web-lazy-TOPIC.ftl`. */
export async function withText<T>(topic: string, module: Promise<T>): Promise<T> {
  if (!topics.includes(topic)) topics.push(topic);
  const target = untrack(() => bundle);
  target.addResource(new FluentResource(await topicIn(target.locales[0] as Language, topic)));
  return module;
}

export const language = () => bundle.locales[0] as Language;

/** The sets whose pieces are on the page. The latest counts. */
const shown: Labelled[] = [];
let named = $state.raw<Labelled | null>(null);

/** While the calling component is there, pieces go by this set's names. */
export function useNames(set: () => Labelled | null | undefined): void {
  const text = $derived(JSON.stringify({ names: set()?.names ?? {}, notes: set()?.notes ?? {} }));
  $effect.pre(() => {
    const own: Labelled = JSON.parse(text);
    shown.push(own);
    named = own;
    return () => {
      shown.splice(shown.indexOf(own), 1);
      named = shown.at(-1) ?? null;
    };
  });
}

/** The set's own name for a region, city, good or factory. */
export function nameOf(id: string): string | undefined {
  const name = named?.names?.[id];
  return name && ((borrowed ?? bundle).locales[0] === "ko" ? name.ko || name.en : name.en || name.ko);
}

const ownRegions = $derived(named ? REGIONS.flatMap((region) => named!.names?.[region]?.en || []) : []);

/** All that the set's owner wrote, which no markup may be read into. */
export const ownTexts = () => [
  ...Object.values(named?.names ?? {}).flatMap(({ en, ko }) => [en, ko]),
  ...Object.values(named?.notes ?? {}),
];

export const has = (key: string) => (borrowed ?? bundle).hasMessage(key);

/** The text of a key in the reader's language. A gap is logged, which fails the browser tests. */
export function t(key: string, args?: Record<string, FluentVariable>): string {
  const own = nameOf(
    key === "factory" ? `${args?.id}` : (/^(?:region|city|good)-(\w+)$/.exec(key)?.[1] ?? ""),
  );
  if (own) return own;
  const source = borrowed ?? bundle;
  const pattern = source.getMessage(key)?.value;
  const errors: Error[] = [];
  const text = pattern ? source.formatPattern(pattern, args, errors) : key;
  if (!pattern || errors.length) console.error(`Text ${key} is missing or incomplete`, ...errors);
  // English says "the West", but not "the Kansai".
  return ownRegions.reduce((said, name) => said.replaceAll(` the ${name}`, () => ` ${name}`), text);
}

export function say(message: Message): string {
  const args = Object.entries(message.args ?? {}).map(([name, value]) => {
    const company = name === "rival" && companyNamed(value);
    return [name, company ? t(company) : typeof value === "object" && value ? say(value as Message) : value];
  });
  return t(message.key, Object.fromEntries(args));
}

const formats = $derived({
  plain: new Intl.NumberFormat(language()),
  date: new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeStyle: "short" }),
});

export const number = (value: number) => formats.plain.format(value).replace("-", "−");
export const signed = (value: number) => (value > 0 ? "+" : "") + number(value);
export const date = (seconds: number) => formats.date.format(seconds * 1000);
export const list = (items: readonly string[]) => items.join(", ");
/** A word as it stands at the head of a label. */
export const cap = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
/** One of the game's words, for a label: `label("good", "silk")`. */
export const label = (kind: string, word: string) => cap(t(`${kind}-${word}`));
