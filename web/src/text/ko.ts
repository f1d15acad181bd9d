export default import.meta.glob<string>(
  ["../../../src/nippon/locales/ko/*.ftl", "!**/cli-*.ftl", "!**/web-lazy-*.ftl"],
  {
    query: "?raw",
    import: "default",
    eager: true,
  },
);
