"""Whether all that matters on a page is whole, uncovered and on the screen, at each size."""

import os
from pathlib import Path

SIZES = [(320, 568), (390, 664), (844, 390), (1280, 800)]

_SETTLED = """() => !document.querySelector('[style*="pointer-events"]')"""
_FAULTS = """() => {
  const faults = [];
  const say = (each, what) => faults.push(`${what}: ${each.ariaLabel ?? each.textContent}`);
  const shown = (selector) => [...document.querySelectorAll(selector)].filter(
    (each) => each.checkVisibility({ visibilityProperty: true }) && each.offsetHeight > 1);
  const stage = document.querySelector(".stage");
  const words = "#headline, #aside, #detail:not(.recap), #notice, .briefing, .doing, .pots li";

  for (const each of shown(`button, .button, .card, .plate, ${words}`)) {
    const box = each.getBoundingClientRect();
    const room = (stage.contains(each) ? stage : document.documentElement).getBoundingClientRect();
    const [right, bottom] = [Math.min(room.right, innerWidth), Math.min(room.bottom, innerHeight)];
    const isOut = box.left < room.left - 1 || box.top < Math.max(room.top, 0) - 1;
    if (isOut || box.right > right + 1 || box.bottom > bottom + 1) say(each, "off the screen");
  }
  for (const each of shown(`button, .button, ${words}`)) {
    const { left, top, width, height } = each.getBoundingClientRect();
    const points = [[0.5, 0.5], [0.2, 0.2], [0.8, 0.8]];
    const onTop = points.map(
      ([x, y]) => document.elementFromPoint(left + x * width, top + y * height));
    if ((each.textContent || each.ariaLabel) && !onTop.every((top) => each.contains(top))) {
      say(each, "covered");
    }
  }
  for (const each of shown(`${words}, #buttons > *, .moves button`)) {
    const spill = [each.scrollWidth - each.clientWidth, each.scrollHeight - each.clientHeight];
    if (spill[0] > 1 || spill[1] > 3) say(each, "clipped");
  }
  for (const each of shown(".name span")) {
    if (each.offsetWidth < Math.min(each.scrollWidth, 18)) say(each, "no room for the name");
  }
  return faults;
}"""


def faults_at_each_size(page, name):
    """With SCREENSHOTS set to a folder, it also keeps a picture of each, light and dark."""
    faults, folder = [], os.environ.get("SCREENSHOTS")
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(_SETTLED)
        faults += [f"{name} at {width}x{height}, {fault}" for fault in page.evaluate(_FAULTS)]
        for scheme in ("dark", "light") if folder else ():
            page.emulate_media(color_scheme=scheme)
            page.screenshot(path=Path(folder, f"{name}-{width}-{scheme}.png"))
    return faults
