import { readFile } from 'node:fs/promises';
import { callApi, expect, expectAccessible, signIn, test } from '../support/index.ts';
import { button } from '../support/room.ts';
import { playMatch } from './matches.ts';

const rows = (page, list: string) =>
  page.getByRole('list', { name: list, exact: true }).getByRole('listitem');

test('a club finds its season, its standings, its players and their ratings', async ({ open }) => {
  const [page, other] = [await open('phone'), await open('laptop')];
  const zsofi = await signIn(page, 'Zsófi <b>', 'fox');
  await signIn(other, 'Quentin', 'owl');
  await playMatch(page, other, { label: 'Spring & Co' });
  await playMatch(page, other, { label: 'Spring & Co' });
  await playMatch(other, page);

  await page.goto('history');
  await button(page, 'More filters').tap();
  const filter = (name: string) => page.getByRole('group', { name, exact: true });
  await filter('Player').getByRole('button', { name: 'Me' }).tap();
  await expect(rows(page, 'Matches')).toHaveCount(3);
  await filter('Host').getByRole('button', { name: 'Find a player' }).tap();
  await page.getByRole('searchbox', { name: 'Find a player' }).fill('quent');
  await button(page, 'Quentin').tap();
  await expect(rows(page, 'Matches')).toHaveCount(1);
  await filter('Host').getByRole('button', { name: 'Anyone' }).tap();
  await page.getByLabel('Label').fill('spring & co');
  await page.getByLabel('Label').press('Enter');
  await expect(rows(page, 'Matches')).toHaveText([/Spring & Co.*Zsófi <b>/, /Spring & Co/]);
  await expectAccessible(page);

  await page.getByLabel('Until').fill('2001-01-01');
  await expect(page.getByText('No matches here yet')).toBeVisible();
  await page.getByLabel('Until').fill('');

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'CSV' }).tap(),
  ]);
  expect((await readFile(await download.path(), 'utf8')).trim().split('\n')).toHaveLength(1 + 2 * 2);

  await button(page, 'Standings').tap();
  await page.reload();
  await expect(rows(page, 'Standings')).toHaveText([/2 games/, /2 games/]);
  await expectAccessible(page);

  const { variants, head_to_head } = await callApi(page, `players/${zsofi.id}`);
  await page.getByRole('link', { name: 'Leaderboard' }).tap();
  const entry = rows(page, 'Leaderboard').filter({ hasText: 'Zsófi' });
  await expect(entry).toContainText(String(variants[0].rating));
  await expectAccessible(page);

  await entry.tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Zsófi <b>');
  await expect(page.getByRole('img', { name: /Rating chart: .* over 3 games/ })).toBeVisible();
  await expect(rows(page, 'Head to head')).toContainText(
    `${head_to_head[0].wins} : ${head_to_head[0].losses}`,
  );
  await expect(rows(page, 'Matches')).toHaveCount(3);
  await expectAccessible(page);

  // Pages of two, so that three matches need a second.
  await page.route(/matches\?/, (route) =>
    route.continue({ url: route.request().url().replace('limit=20', 'limit=2') }),
  );
  await page.reload();
  await expect(rows(page, 'Matches')).toHaveCount(2);
  await button(page, 'Show more').tap();
  await expect(rows(page, 'Matches')).toHaveCount(3);
  await expect(button(page, 'Show more')).toBeHidden();
});

test('a wrong address or filter says what is wrong', async ({ open }) => {
  const page = await open('laptop');
  await page.goto('matches/nonsense');
  await expect(page.getByText('There is no such match')).toBeVisible();
  await page.goto('players/nonsense');
  await expect(page.getByText('There is no such player')).toBeVisible();
  await page.goto('history?since=yesterday');
  await expect(page.getByRole('alert')).toContainText('since');
});
