import { fileURLToPath } from 'node:url';
import { byTouch, holder, startGame, step } from '../children/child.ts';
import { hasTurn } from '../site/evening.ts';
import { expect, hostRoom, signIn, test } from '../support/index.ts';
import { addBot, button, start } from '../support/room.ts';
import { Hand } from '../table/hands.ts';
import { byHand, isOver, Player } from '../table/player.ts';

const onTable = (page) => page.locator('[data-zone="table"] [data-tile]').count();

async function shoot(page, name) {
  await page.waitForTimeout(1500);
  await page.screenshot({
    path: fileURLToPath(new URL(`../../../docs/screenshots/${name}.jpg`, import.meta.url)),
    quality: 85,
  });
}

test('a game of Rummikub against bots, on a laptop and on a phone', async ({ open, server }) => {
  const page = await open('laptop');
  await signIn(page, 'Mira', 'fox');
  await hostRoom(page, { options: { pace: 'instant', turn_seconds: 120, hints: true } });
  for (const level of ['Medium', 'Easy', 'Medium'] as const) await addBot(page, level);
  await start(page);
  let player = new Player(page, byHand(await Hand.on(page)));
  for (;;) {
    await expect.poll(async () => (await hasTurn(page)) || isOver(page)).toBe(true);
    if (await isOver(page)) {
      await button(page, 'Rematch').click();
      player = new Player(page, player.input);
      await expect.poll(() => hasTurn(page)).toBe(true);
    }
    if (player.opened && (await onTable(page)) >= 50) break;
    await player.takeTurn();
    await page.waitForTimeout(700);
  }
  await shoot(page, 'laptop');

  const phone = await open('phone', {
    baseURL: server.url,
    deviceScaleFactor: 2,
    storageState: await page.context().storageState(),
  });
  await phone.goto(page.url());
  await expect.poll(() => hasTurn(phone)).toBe(true);
  await shoot(phone, 'phone');
});

test('the beginner’s game on a tablet', async ({ open }) => {
  const page = await open('tabletSideways');
  await startGame(page, 'beginner', 'bot');
  while ((await onTable(page)) < 9 || !(await page.locator('.holder.ready').count())) {
    expect(await step(page, byTouch), 'the game is still on').toBe(true);
  }
  await page.waitForTimeout(3000);
  await expect(holder(page).first()).toBeVisible();
  await shoot(page, 'children');
});
