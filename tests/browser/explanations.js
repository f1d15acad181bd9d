/** Asks every piece about itself, as a long press does, and reads what the table then shows. */
async () => {
  const figure = (text) => Number(text.replace("−", "-").replace(/[^\d-]/g, ""));
  const nameOf = (icon) =>
    icon.querySelector("use")?.getAttribute("href").slice(1) ?? /drawn-(\w+)/.exec(icon.className)[1];
  const amountsIn = (parent, selector = ":scope > .amounts > span") =>
    Object.fromEntries(
      [...(parent?.querySelectorAll(selector) ?? [])].map((each) => [
        nameOf(each.querySelector(".icon")),
        figure(each.textContent),
      ]),
    );
  const effectsIn = (line) =>
    line && {
      change: amountsIn(line),
      budget: amountsIn(line.querySelector('[data-effect="budget"]')),
      wages: amountsIn(line.querySelector('[data-effect="wages"]')),
      influence: Object.fromEntries(
        [...line.querySelectorAll('[data-effect="influence"]')].map((each) => [
          each.dataset.region,
          figure(each.textContent),
        ]),
      ),
    };
  const all = (selector, parent = document) => [...parent.querySelectorAll(selector)];
  const drawn = () => new Promise((resolve) => setTimeout(resolve));
  const channel = new MessageChannel();
  const nextTask = () => new Promise((resolve) => ((channel.port1.onmessage = resolve), channel.port2.postMessage(0)));

  const pieces = [];
  for (const piece of all("[data-piece]")) {
    piece.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true }));
    // Svelte draws in a microtask, and a preview may wait for the server.
    await nextTask();
    while (piece.getAttribute("aria-describedby") !== "tip" || document.querySelector("#tip [aria-busy]"))
      await drawn();
    const tip = document.getElementById("tip");
    pieces.push({
      name: piece.dataset.piece,
      lit: !!piece.dataset.lit,
      text: tip.textContent,
      reasons: all("[data-refusal]", tip).map((line) => ({
        rule: line.dataset.refusal,
        text: line.textContent.replace(line.querySelector("b").textContent, "").trim(),
      })),
      untimely: !!tip.querySelector("[data-untimely]"),
      preview: effectsIn(tip.querySelector("[data-preview]")),
      worth: piece.querySelector(".worth") && figure(piece.querySelector(".worth").textContent),
    });
  }
  dispatchEvent(new PointerEvent("pointerdown"));
  return {
    pieces,
    draft: effectsIn(document.querySelector("[data-draft]")),
    tray: all("[data-choice]").map((choice) => ({
      name: choice.dataset.choice,
      change: amountsIn(choice, ".amounts > span"),
    })),
    promises: all("[data-piece^='region:']").map((plaque) =>
      all("[data-promise]", plaque).map((each) => figure(each.textContent)),
    ),
    forecasts: all("[data-points] + small").map((each) => figure(each.textContent)),
  };
}
