import { FluentResource } from "@fluent/bundle";

const SOURCES = import.meta.glob<string>("../../../src/nippon/locales/*/web-companies.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});
const DEFAULTS = Object.values(SOURCES).flatMap((source) => new FluentResource(source).body);

/** The key of the company that has this name in any language. */
export const companyNamed = (name: unknown) => DEFAULTS.find(({ value }) => value === name)?.id;
