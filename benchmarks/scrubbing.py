"""How long the viewer takes to make a replay of 12 v 12, and to draw each moment as the timeline is scrubbed.

python -m benchmarks.scrubbing
"""

import shutil
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

import mechgym

# Each jump waits for the browser's next frame, so painting is timed too.
_SCRUB = """async (jumps) => {
  const scrubber = document.getElementById("scrubber"), times = [];
  for (let jump = 0; jump < jumps; jump++) {
    const started = performance.now();
    scrubber.value = Math.round(scrubber.max * Math.abs((2 * jump) / jumps - 1));
    scrubber.dispatchEvent(new Event("input"));
    await new Promise(requestAnimationFrame);
    times.push(performance.now() - started);
  }
  return times;
}"""


def main() -> None:
    battle, bot = mechgym.Battle("battletech-company", 0, record=True), mechgym.agent("tactician")
    while not battle.over:
        battle.step(bot.act(battle))
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        started, path = time.perf_counter(), Path(folder, "company.html")
        mechgym.Replay(battle).save(path)
        print(
            f"{battle.round} rounds: made in {time.perf_counter() - started:.1f} s, {path.stat().st_size / 1e6:.1f} MB"
        )
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        page = browser.new_page(viewport={"width": 1500, "height": 920})
        page.goto(path.as_uri())
        page.wait_for_selector("body[data-moment]")
        times = page.evaluate(_SCRUB, 300)
    slow = statistics.quantiles(times, n=20)[-1]
    print(f"scrubbing, with no GPU: {statistics.median(times):.0f} ms a frame, and 19 in 20 within {slow:.0f} ms")


if __name__ == "__main__":
    main()
