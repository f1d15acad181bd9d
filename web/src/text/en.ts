export default import.meta.glob<string>(
  ["../../../src/nippon/locales/en/*.ftl", "!**/cli-*.ftl", "!**/web-lazy-*.ftl"],
  {
    query: "?raw",
    import: "default",
    eager: true,
  },
);
