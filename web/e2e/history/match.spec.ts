import { callApi, expect, expectAccessible, signIn, test } from '../support/index.ts';
import { button } from '../support/room.ts';
import { control, Hand, rack, table, tile, tilesIn } from '../table/hands.ts';
import { playMatch, watchBots } from './matches.ts';

const calm = { reducedMotion: 'reduce' } as const;
const sorted = (racks: string[][]) => racks.map((tiles) => [...tiles].sort());
const racksOn = async (page) => sorted(await Promise.all((await rack(page).all()).map(tilesIn)));

for (const variant of ['classic', 'placement', 'beginner', 'intermediate']) {
  test(`a ${variant} match is replayed from the deal to its result`, async ({ open }) => {
    const page = await open('laptop', calm);
    await signIn(page, 'Mira');
    const { match_id, racks, scores } = await watchBots(page, variant);
    const { deal, moves } = await callApi(page, `matches/${match_id}/moves`);
    const held = (all: string[][]) => (variant === 'placement' ? [] : sorted(all));

    await page.goto(`matches/${match_id}`);
    await expect(page.getByText(`Move ${moves.length} of ${moves.length}`)).toBeVisible();
    expect(await racksOn(page)).toEqual(held(racks));
    if (variant !== 'classic') {
      const stars = scores.map((score) => new RegExp(`^${score} star`));
      await expect(page.getByRole('list', { name: 'Racks' }).getByText(/ stars?$/)).toHaveText(stars);
    }
    await expect(page.getByRole('link', { name: 'JSON' })).toHaveAttribute(
      'href',
      `api/v1/matches/${match_id}`,
    );
    await expect(page.getByText('Loading')).toBeHidden();
    await expectAccessible(page);

    await page.getByRole('slider', { name: 'Move', exact: true }).fill('0');
    await expect(table(page).locator('[data-tile]')).toHaveCount(0);
    expect(await racksOn(page)).toEqual(held(deal.racks));
    await button(page, 'Next move').click();
    await expect(page.getByText(`Move 1 of`)).toBeVisible();
    await button(page, /^Play$/).click();
    await expect(page.getByText(`Move 1 of`)).toBeHidden();
  });
}

test('the review charts missed tiles, and a position is tried before its answer shows', async ({ open }) => {
  const [page, other] = [await open('phone', calm), await open('laptop')];
  await Promise.all([signIn(page, 'Mira'), signIn(other, 'Bram')]);
  const { match_id } = await playMatch(page, other);
  const { turns } = await callApi(page, `matches/${match_id}/review`);
  const own = turns.filter(({ seat }) => seat === 0);
  const { index, possible, better } = own.at(-1);

  await page.goto(`matches/${match_id}`);
  const chart = page.getByRole('slider', { name: /turn by turn/ });
  await chart.tap({ position: { x: 0, y: 40 } });
  await expect(chart).toHaveAttribute('aria-valuetext', new RegExp(`^Move ${own[0].index + 1}: 0 laid`));
  await chart.press('End');
  await expect(chart).toHaveAttribute('aria-valuetext', `Move ${index + 1}: 0 laid, ${possible} possible`);
  await expect(page.getByText(`Move ${index} of`)).toBeVisible();
  await page.locator(`a[href$="?try=${index + 1}"]`).tap();
  await expect(rack(page).locator('[data-tile]')).toHaveCount(better.rack.length);
  await expect(table(page).locator('[data-tile]')).toHaveCount(0);
  await button(page, 'Show the answer').tap();
  await expect(table(page).locator('[data-tile]')).toHaveCount(possible);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Back' }).tap();
  await expect(page.getByText(`Move ${index} of`)).toBeVisible();

  // No deal is sure to hold a missed way out, so one is put into the review.
  const out = { opened: true, table: [['R4', 'R5', 'R6']], rack: ['R3', 'R7'], tiles: ['R3', 'R7'] };
  Object.assign(own[0], {
    possible: 2,
    could_go_out: true,
    better: { ...out, best: [['R3', 'R4', 'R5', 'R6', 'R7']] },
  });
  await page.route(/review$/, (route) => route.fulfill({ json: { turns } }));
  await page.reload();
  await expect(page.getByText('You could have gone out here')).toBeVisible();
  await page.locator(`a[href$="?try=${own[0].index + 1}"]`).tap();
  const hand = await Hand.on(page);
  const lay = async (...tiles: string[]) => {
    for (const name of tiles) {
      await hand.tap(tile(rack(page), name));
      await hand.tap(tile(table(page), 'R5'));
    }
    await hand.tap(control(page, 'Done'));
  };
  await lay('R7');
  await expect(page.getByText('You laid 1 of 2')).toBeVisible();
  await lay('R3', 'R7');
  await expect(page.getByText('You found it!')).toBeVisible();
});
