import type { Page } from '@playwright/test';
import { expect, hostRoom, signIn } from '../support/index.ts';
import { button, join, start } from '../support/room.ts';

export const rack = (page: Page) => page.locator('[data-zone="rack"] [data-tile]');

export const tilesOn = async (page: Page) =>
  (await rack(page).evaluateAll((tiles) => tiles.map((tile) => tile.getAttribute('data-tile')))).sort();

const drawButton = (page: Page) => page.getByRole('button', { name: /^(Draw|Pass)\b/ });

export const hasTurn = async (page: Page) =>
  (await drawButton(page).and(page.locator('[aria-disabled="false"]')).count()) > 0;

/** Waits until one of the pages has the turn, and returns it. */
export async function whoseTurn(...pages: Page[]): Promise<Page> {
  let mover: Page | undefined;
  await expect(async () => {
    const turns = await Promise.all(pages.map(hasTurn));
    expect(turns.filter(Boolean)).toHaveLength(1);
    mover = pages[turns.indexOf(true)];
  }).toPass({ intervals: [30], timeout: 30_000 });
  return mover!;
}

export async function draw(page: Page) {
  await expect(drawButton(page)).toHaveAttribute('aria-disabled', 'false');
  const held = await rack(page).count();
  await drawButton(page).click();
  await expect(rack(page)).toHaveCount(held + 1);
}

/** Draws and passes, against bots, until the game is over. */
export async function loseToBots(page: Page) {
  const over = page.getByRole('table', { name: 'Results' });
  await expect(async () => {
    await drawButton(page)
      .and(page.locator('[aria-disabled="false"]'))
      .evaluateAll(([draw]) => (draw as HTMLElement)?.click());
    expect(await over.count()).toBe(1);
  }).toPass({ intervals: [40], timeout: 100_000 });
}

/** Mira hosts, Bram sits down, and the game starts. Returns the room's code. */
export async function startForTwo(mira: Page, bram: Page, options = {}): Promise<string> {
  await signIn(mira, 'Mira', 'fox');
  const code = await hostRoom(mira, { options });
  await join(bram, code, 'Bram');
  await start(mira);
  for (const page of [mira, bram]) await expect(rack(page)).toHaveCount(14);
  return code;
}

/** Lets `first` draw if need be, so that it is the turn of `second`. */
export async function passTurnTo(second: Page, first: Page) {
  if ((await whoseTurn(first, second)) === first) await draw(first);
  await whoseTurn(second);
}

export const openMenu = (page: Page) => button(page, /^Menu$/).click();

export async function closeSheet(page: Page) {
  const open = await page.getByRole('dialog').count();
  await button(page, /^Close$/).click();
  await expect(page.getByRole('dialog')).toHaveCount(open - 1);
}

export async function proposeEnd(page: Page) {
  await openMenu(page);
  await button(page, 'End the game early').click();
  await button(page, /^Yes$/).click();
}
