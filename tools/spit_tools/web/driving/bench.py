"""`make web-bench`: the page's speed in headless Chromium, in real time. Fails if a target is missed."""

import statistics
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path

from playwright.sync_api import Browser, CDPSession, Page, sync_playwright

from spit_tools.bench.report import Row, at_most
from spit_tools.boards import load_board
from spit_tools.errors import SpitError
from spit_tools.sim.simulator import Simulator
from spit_tools.web.bundle import build_page
from spit_tools.web.driving.chromium import canvas_picture, launch_chromium, visit
from spit_tools.web.driving.real_time import in_step, plays

_SEED = 1
_LOADS = 5
_PLAYS = 100
_IDLE_S = 10

# A browser shows nothing of a canvas until the script that painted it has ended, so that is what is timed.
_PROBE = """{
  let pressMs;
  addEventListener("keydown", (event) => { pressMs = event.timeStamp; }, true);
  const paint = CanvasRenderingContext2D.prototype.putImageData;
  CanvasRenderingContext2D.prototype.putImageData = function (...where) {
    paint.apply(this, where);
    const fromMs = pressMs;
    pressMs = undefined;
    if (fromMs) queueMicrotask(() => { window.delayMs = performance.now() - fromMs; });
  };
  new MutationObserver(() => requestAnimationFrame(() => { window.titleMs ??= performance.now(); }))
    .observe(document, { subtree: true, attributeFilter: ["data-screen"] });
}"""


def _load(browser: Browser, path: Path, slowdown: int) -> tuple[Page, CDPSession]:
    page = browser.new_page(viewport={"width": 844, "height": 390}, is_mobile=True, has_touch=True)
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    session.send("Performance.enable")
    page.add_init_script(_PROBE)
    visit(page, path, _SEED)
    return page, session


def _processor_s(session: CDPSession) -> float:
    metrics = session.send("Performance.getMetrics")["metrics"]
    return next(float(metric["value"]) for metric in metrics if metric["name"] == "ProcessTime")


def _title_s(browser: Browser, path: Path, slowdown: int) -> float:
    page, _ = _load(browser, path, slowdown)
    title_ms = page.wait_for_function("window.titleMs").json_value()
    page.context.close()
    return float(title_ms) / 1000


def _play_delays_ms(page: Page) -> list[float]:
    twin = Simulator(load_board("pad"), _SEED).power_on()
    delays_ms = [page.evaluate("window.delayMs") for _ in islice(plays(twin, page.keyboard.press), _PLAYS)]
    if not in_step(twin, lambda: canvas_picture(page)):  # then some of the presses were misses
        raise SpitError("the page fell out of step with the simulator. Run this on a quieter computer.")
    return delays_ms


def _speed(browser: Browser, path: Path, slowdown: int) -> list[Row]:
    title_s = statistics.median(_title_s(browser, path, slowdown) for _ in range(_LOADS))
    page, _ = _load(browser, path, slowdown)
    delays_ms = _play_delays_ms(page)
    page.context.close()
    rows = [
        at_most("Title shown, median", title_s, 1.5, "s"),
        at_most("Event to canvas, median", statistics.median(delays_ms), 16, "ms"),
        Row("Event to canvas, 95th percentile", f"{statistics.quantiles(delays_ms, n=20)[-1]:.2f} ms"),
    ]
    return (
        rows
        if slowdown == 1
        else [Row(f"{row.measure}, slowed {slowdown} times", row.result) for row in rows]
    )


def _idle(browser: Browser, path: Path) -> Row:
    page, session = _load(browser, path, 1)
    time.sleep(_IDLE_S)  # the browser is still compiling
    before_s = _processor_s(session)
    time.sleep(_IDLE_S)
    used_s = _processor_s(session) - before_s
    page.context.close()
    return at_most("Idle at the title, of one processor", 100 * used_s / _IDLE_S, 2, "%")


def main() -> int:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        path = Path(folder, "spit.html")
        rows = [at_most("The page", path.write_bytes(build_page()) / 1000, 1000, "kB")]
        print(f"In Chromium {browser.version}. This takes about five minutes.", flush=True)
        rows += [*_speed(browser, path, 1), *_speed(browser, path, 4), _idle(browser, path)]
    print(*rows, sep="\n")
    return int(not all(row.met for row in rows))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except SpitError as error:
        sys.exit(str(error))
