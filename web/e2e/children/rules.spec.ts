import { expect, expectAccessible, test } from '../support/index.ts';

test('each game has an illustrated rules page, with its decided points and tips', async ({ open }) => {
  const page = await open('smallPhone');
  await page.goto('rules');
  for (const game of ['Placement', 'Beginner', 'Intermediate', 'Rummikub']) {
    await page.getByRole('link', { name: game, exact: true }).tap();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(`Rules: ${game}`);
    await expect(page.getByRole('img').first()).toBeVisible();
    await expect(page.getByText('Decided', { exact: true }).first()).toBeVisible();
    await expect(page.getByRole('heading', { name: 'Tips' })).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expectAccessible(page);
  }
});
