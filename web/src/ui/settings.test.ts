import { expect, test } from "vitest";

test("settings as the first release stored them open whole", async () => {
  const stored = { language: "ko", theme: "dark", speed: "fast", warnings: "off" };
  localStorage.setItem("nippon.1.settings", JSON.stringify(stored));
  localStorage.setItem("nippon.1.sound", "false");
  expect((await import("./settings.svelte")).settings).toEqual(stored);
  expect((await import("./sound.svelte")).switches).toMatchObject({ sound: false, effects: false });
});
