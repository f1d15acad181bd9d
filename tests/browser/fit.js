// What does not fit on the page as it stands, a line each. With a modal dialog open, only that is looked at.
({ target, smallestText }) => {
  const root = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  const page = document.documentElement;
  const faults = new Set();
  const report = (fault, element, more = "") => {
    const marked = element.closest("[data-piece], [data-do], [data-part]");
    const { piece, part, do: command } = marked?.dataset ?? {};
    const text = element.textContent.trim().replace(/\s+/g, " ").slice(0, 30);
    faults.add(`${fault}: ${piece ?? command ?? part ?? element.localName} "${text}" ${more}`.trim());
  };
  const remembered =
    (work, known = new Map()) =>
    (element) =>
      (known.has(element) ? known : known.set(element, work(element))).get(element);
  const styleOf = remembered((element) => {
    const { display, position, overflow, overflowX, overflowY, clipPath, fontSize } =
      getComputedStyle(element);
    return { display, position, overflow, overflowX, overflowY, clipPath, fontSize };
  });
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !ancestors(element).some((each) => styleOf(each).clipPath === "inset(50%)");
  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";
  const ancestors = (element) =>
    !element || element === document.body
      ? []
      : [element, ...(styleOf(element).position === "fixed" ? [] : ancestors(element.parentElement))];
  // A sheet that floats over the page covers what is under it on purpose.
  const layer = (element) => ancestors(element).find((each) => /fixed|sticky/.test(styleOf(each).position));
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const isEmpty = (box, slack = 0) => box.right - box.left <= slack || box.bottom - box.top <= slack;

  /** The part of a box that is not scrolled away. Reports a box that no scrolling would show whole. */
  function inSight(element, box, from = element) {
    let scrolled = false;
    for (const each of ancestors(from)) {
      const style = styleOf(each);
      const framed = each.matches("button, .button, .board") && !element.closest("kbd, [data-badge]");
      if (style.display === "contents" || (style.overflow === "visible" && !framed)) continue;
      const frame = each.getBoundingClientRect();
      scrolled ||= scrolls(style.overflowY);
      const slack = style.overflow === "visible" ? 3 : 1;
      const sideways = Math.max(frame.left - box.left, box.right - frame.right) > slack;
      const upright = Math.max(frame.top - box.top, box.bottom - frame.bottom) > slack;
      if (sideways || (upright && !scrolled)) report("cut", element);
      if (style.overflow !== "visible") box = common(box, frame);
      if (isEmpty(box)) return box;
    }
    if (box.left < -1 || box.right > page.clientWidth + 1) report("off the screen", element);
    return box;
  }

  if (page.scrollWidth > page.clientWidth) faults.add("the page scrolls sideways");
  if (document.querySelector("[data-table]") && page.scrollHeight > page.clientHeight)
    faults.add("the table is taller than the screen");
  for (const element of root.querySelectorAll("*")) {
    if (element.scrollWidth <= element.clientWidth + 1 || element.matches("input, select")) continue;
    if (scrolls(styleOf(element).overflowX) && isShown(element)) report("scrolls sideways", element);
  }

  const lines = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    let element = node.parentElement;
    while (styleOf(element).display === "contents") element = element.parentElement;
    if (!node.data.trim() || !isShown(element) || element.closest("option, textarea")) continue;
    const size = parseFloat(styleOf(element).fontSize) * (element.getScreenCTM?.().a ?? 1);
    if (!size) continue;
    if (size < smallestText) report("tiny text", element, size.toFixed(1));
    const range = new Range();
    range.selectNode(node);
    for (const { left, right, top, bottom } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const middle = (top + bottom) / 2;
      const box = inSight(element, { left, right, top: middle - size * 0.35, bottom: middle + size * 0.35 });
      if (!isEmpty(box)) lines.push({ node, element, box, layer: layer(element) });
    }
  }
  lines.forEach((a, index) => {
    for (const b of lines.slice(0, index)) {
      if (a.layer === b.layer && a.node !== b.node && !isEmpty(common(a.box, b.box), 1.5))
        report("overlaps", a.element, `and "${b.element.textContent.trim().slice(0, 20)}"`);
    }
  });

  for (const control of root.querySelectorAll("button, a[href], input, select, summary")) {
    const face =
      (control.matches("[type=radio], [type=checkbox], [type=file]") && control.labels[0]) || control;
    if (!isShown(face)) continue;
    const whole = face.getBoundingClientRect();
    const box = inSight(face, whole, face.parentElement);
    const inSentence = styleOf(face).display === "inline";
    if (inSentence || control.matches(":disabled")) continue;
    // A piece that is only asked about may be smaller than one that is played.
    // So may a step of a track, while the turn bar has a button for the same.
    const repeated =
      control.matches('[data-piece^="track:"]') && root.querySelector('[data-choice^="climb"]');
    const least = repeated || control.matches("[aria-disabled=true]") ? 0 : target;
    if (Math.min(whole.width, whole.height) < least - 0.5)
      report("small target", face, `${Math.round(whole.width)}×${Math.round(whole.height)}`);
    if (isEmpty(box, 4)) continue;
    for (const line of face.matches(".button") ? lines : []) {
      if (!face.contains(line.element) && line.layer === layer(face) && !isEmpty(common(box, line.box), 1.5))
        report("under a button", line.element);
    }
    const top = document.elementFromPoint((box.left + box.right) / 2, (box.top + box.bottom) / 2);
    if (top && !face.contains(top) && layer(top) === layer(face)) report("covered", face);
  }
  return [...faults];
};
