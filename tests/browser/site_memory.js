// Plays a game against three bots and opens its review, with no driver attached. See site_memory.py.
const wait = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));
const find = (selector) => [...document.querySelectorAll(selector)].at(-1);
const click = (element) => element.dispatchEvent(new MouseEvent("click", { bubbles: true }));

localStorage["nippon.1.settings"] = JSON.stringify({ speed: "instant" });
while (!globalThis.nippon) await wait(20);
const seats = [{ name: "Ana" }, ...Array(3).fill({ bot: "expert" })];
const start = new Request("/api/games", { method: "POST", body: JSON.stringify({ seats, seed: 1 }) });
const { id } = await (await globalThis.nippon.fetch(start)).json();

location.hash = `/games/${id}`;
for (let presses = 0; !find('[data-dialog="result"]'); presses++) {
  await wait(400);
  const lit = document.querySelectorAll("[data-table]:not([data-busy]) [data-piece][data-lit]");
  const next =
    find('[data-do="continue"], [data-do="confirm-anyway"]') ??
    find('[data-do="confirm"]:enabled') ??
    lit[(7 * presses) % lit.length];
  if (next) click(next);
}

location.hash = `/games/${id}/review`;
while (!find("[data-review=complete]")) await wait(500);
console.log("reviewed");
