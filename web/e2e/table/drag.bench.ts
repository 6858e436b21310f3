// Main-thread time for each frame while a tile is dragged over a late table, with the CPU slowed four times.
import { LATE } from '../../src/table/samples.ts';
import { expect, test } from '../support/index.ts';
import { rack, table, tile } from './hands.ts';
import { sitAt } from './position.ts';

const BUDGET_MS = 17;

for (const screen of ['phone', 'laptop'] as const) {
  test(`dragging on a ${screen}`, async ({ open, browser }) => {
    const page = await open(screen);
    const { hand } = await sitAt(page, LATE);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    const { x, y, width, height } = await table(page).boundingBox();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });

    await browser.startTracing(page, {
      categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
    });
    await hand.press(tile(rack(page), 'O8'));
    for (let line = 0; line < 10; line++) {
      await hand.moveTo({ x: x + width * (line % 2 ? 0.1 : 0.9), y: y + height * (0.9 - line * 0.09) }, 40);
    }
    await hand.release();
    const events = JSON.parse(String(await browser.stopTracing())).traceEvents;

    // A frame is all the tasks of the page's thread from one pointer move to the next.
    const moves = events.filter(
      ({ name, args }) => name === 'EventDispatch' && args.data.type === 'pointermove',
    );
    const [{ pid, tid }] = moves;
    const starts = moves.map(({ ts }) => ts).sort((a, b) => a - b);
    const frames = starts.map(() => 0);
    for (const task of events) {
      if (task.name !== 'RunTask' || task.pid !== pid || task.tid !== tid || !task.dur) continue;
      const frame = starts.findLastIndex((start) => start <= task.ts + task.dur);
      if (frame >= 0) frames[frame] += task.dur / 1000;
    }
    frames.sort((a, b) => a - b);
    const within = (share: number) => frames[Math.ceil(frames.length * share) - 1];
    console.log(
      `${screen}: ${frames.length} frames, median ${within(0.5).toFixed(1)} ms, 95% within ${within(0.95).toFixed(1)} ms`,
    );
    expect(within(0.95)).toBeLessThanOrEqual(BUDGET_MS);
  });
}
