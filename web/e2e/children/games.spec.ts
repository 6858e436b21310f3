// Whole games against the real server, through the screen alone.
import { callApi, expect, expectAccessible, hostRoom, signIn, test } from '../support/index.ts';
import { addBot, button, join, start } from '../support/room.ts';
import { Hand } from '../table/hands.ts';
import * as child from './child.ts';

test.describe.configure({ timeout: 300_000 });

const calm = { reducedMotion: 'reduce' } as const;

/** The ending shows the stars of the saved match. */
async function expectSavedStars(page, variant: string) {
  await expect(child.ending(page)).toBeVisible();
  const match = await callApi(page, await page.getByRole('link', { name: 'Replay' }).getAttribute('href'));
  expect(match.variant).toBe(variant);
  const shown = match.players.map(({ name, score }) => new RegExp(`${name}\\s+${score} star`));
  await expect(child.ending(page).getByRole('listitem')).toHaveText(shown);
  return match;
}

test('a child plays placement alone by touch, and goes on to the next level', async ({ open }) => {
  const page = await open('tablet', calm);
  await child.startGame(page, 'placement');
  await child.awaitTurn(page);

  const called = await child.calledCard(page);
  await child.field(page, called === 'M1' ? 'C5' : 'M1').tap();
  await expect(page.getByRole('status')).toHaveText('Nearly! Look again.');
  await child.awaitTurn(page);
  const hand = await Hand.on(page);
  await hand.press(child.holder(page));
  await hand.moveTo(child.field(page, called));
  await expect(page.locator('.lit')).toHaveCount(0);
  await hand.release();
  await expect(child.field(page, called).locator('[data-tile]')).toBeVisible();

  await child.placeAll(page, child.byTouch);
  expect((await expectSavedStars(page, 'placement')).players[0].score).toBe(20);
  await expectAccessible(page);

  await button(page, 'Next level: Beginner').tap();
  await expect(page.getByRole('heading', { name: 'Beginner' })).toBeAttached();
  await expect(page.locator('[data-face]')).toHaveCount(2);
});

test('two children share a tablet for the beginner’s game', async ({ open }) => {
  const page = await open('tabletSideways', calm);
  await child.startGame(page, 'beginner', 'Bo');
  await expect(child.curtain(page)).toBeVisible();
  await expectAccessible(page);

  const handedTo = new Set();
  await child.playToEnd(page, child.byTouch, async () => {
    if (!(await child.curtain(page).count())) return;
    handedTo.add(await child.curtain(page).locator('bdi').textContent());
    await expect(page.locator('[data-zone="rack"]')).toBeHidden();
  });
  expect(handedTo).toEqual(new Set(['Mira', 'Bo']));
  const { players } = await expectSavedStars(page, 'beginner');
  expect(players[0].score + players[1].score).toBeGreaterThan(0);
});

test('a child plays the intermediate game against a bot, and goes on to Rummikub', async ({ open }) => {
  const page = await open('tablet', calm);
  await child.startGame(page, 'intermediate', 'bot');
  await child.playToEnd(page, child.byTouch);
  expect((await expectSavedStars(page, 'intermediate')).players[0].score).toBeGreaterThan(0);

  await button(page, 'Next level: Rummikub').tap();
  await expect(page.locator('[data-zone="rack"] [data-tile]')).toHaveCount(14);
});

test('two children at one device take turns in placement, with no curtain', async ({ open }) => {
  const page = await open('phone', calm);
  await child.startGame(page, 'placement', 'Bo');
  await child.placeAll(page, child.byTouch);
  await expectSavedStars(page, 'placement');
  await expect(child.ending(page).getByRole('img', { name: 'Most stars' })).toHaveCount(2);
});

test('the beginner’s game is played to its end by keyboard', async ({ open }) => {
  const page = await open('laptop', calm);
  await child.startGame(page, 'beginner', 'bot');
  await child.playToEnd(page, child.byKeyboard);
  await expectSavedStars(page, 'beginner');
});

test('a host without a seat watches a child’s cards being laid, and a hint lays them', async ({ open }) => {
  const [host, page] = [await open('laptop', calm), await open('tablet', calm)];
  await signIn(host, 'Mum');
  const options = { pace: 'instant', hints: true };
  const code = await hostRoom(host, { variant: 'intermediate', sit: false, options });
  await join(page, code, 'Mira');
  await addBot(host);
  await start(host);
  await expect(host.locator('[data-zone="table"]')).toBeVisible();
  await expect(host.locator('[data-zone="rack"]')).toHaveCount(0);

  // Draws until a hint lays cards out. A swap is only pointed at, and a lucky bot may end the game first.
  const hint = async () => {
    await button(page, 'Hint').tap();
    await expect(page.locator('.glowing').first()).toBeVisible();
  };
  const bank = page.locator('[data-target="bank"]');
  for (;;) {
    await expect(page.locator('.holder.ready, .ending')).toBeVisible();
    if (await child.ending(page).count()) {
      await button(host, 'Play again').click();
      await expect(child.ending(page)).toBeHidden();
      continue;
    }
    await hint();
    if (!(await page.locator('[data-target="bank"].glowing').count())) {
      await hint();
      await expect(page.locator('.knob.gold, .held')).toBeVisible();
      if (await button(page, 'Done').count()) break;
    }
    await bank.tap();
    await expect(page.locator('.glowing')).toHaveCount(0);
  }
  const cards = (on) => on.locator('[data-zone="table"] [data-tile]');
  await expect(cards(host)).toHaveCount(await cards(page).count());
  await expectAccessible(host);
  await button(page, 'Done').tap();
  await expect(host.locator('[data-target="seat:0"][data-stars]')).not.toHaveAttribute('data-stars', '0');
});
