// Keeps whatever is under the pointer where it is, while lines come and go above it. Or a click would be lost.
let pointer = null;

for (const event of ["pointermove", "pointerdown"])
  addEventListener(event, ({ clientX, clientY }) => (pointer = [clientX, clientY]), { capture: true, passive: true });
addEventListener("keydown", () => (pointer = null), { capture: true }); // a typist is looking elsewhere

export function steadily(change) {
  const tops = new Map();
  for (let each = pointer && document.elementFromPoint(...pointer); each; each = each.parentElement)
    tops.set(each, each.getBoundingClientRect().top);
  change();
  const [element, top] = [...tops].find(([each]) => each.getClientRects().length) ?? [];
  const moved = element ? element.getBoundingClientRect().top - top : 0;
  if (moved) scrollBy(0, moved);
}
