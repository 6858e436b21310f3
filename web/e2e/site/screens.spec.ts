import { expect, expectAccessible, screens, test } from '../support/index.ts';
import { button } from '../support/room.ts';
import { rack } from './evening.ts';
import { tour } from './tour.ts';

/** The words and controls that stick out at a side of the window, or of the open sheet. */
function overflowing() {
  const frame = [...document.querySelectorAll('dialog')].pop() ?? document.documentElement;
  const { left, right } = frame.getBoundingClientRect();
  const parts = [...frame.querySelectorAll('h1, h2, p, bdi, a, button, input, svg, .tile')];
  const outside = parts.filter((part) => {
    const box = part.getBoundingClientRect();
    return box.width > 1 && (box.left < left - 1 || box.right > right + 1);
  });
  return [...outside, ...(frame.scrollWidth > frame.clientWidth ? [frame] : [])].map((part) =>
    part.outerHTML.slice(0, 120),
  );
}

test('every screen is accessible, and fits every size, also with larger text', async ({ open }) => {
  test.setTimeout(560_000);
  const calm = { reducedMotion: 'reduce' } as const;
  await tour(await open('laptop', calm), await open('laptop', calm), async (name, page) => {
    // What fits with larger text fits without.
    const enlarge = (on) => page.evaluate((on) => document.documentElement.classList.toggle('large', on), on);
    await enlarge(true);
    for (const [size, { viewport }] of Object.entries(screens)) {
      await page.setViewportSize(viewport);
      await expect.poll(() => page.evaluate(overflowing), `${name} on ${size}`).toEqual([]);
    }
    await enlarge(false);
    if (!name.startsWith('tv')) await page.setViewportSize(screens.phone.viewport);
    await expectAccessible(page);
  });
});

test('the keyboard alone changes a setting, makes a room, adds a bot and starts', async ({ open }) => {
  const page = await open('laptop');
  const press = async (target) => {
    await expect(target).toBeEnabled();
    for (let tabs = 0; tabs < 60 && !(await target.evaluate((it) => it === document.activeElement)); tabs++) {
      await page.keyboard.press('Tab');
    }
    await expect(target).toBeFocused();
    await page.keyboard.press('Enter');
  };
  await page.goto('./');
  await press(button(page, /^Settings$/));
  await press(page.getByRole('switch', { name: 'Larger tiles and text' }));
  await page.keyboard.press('Escape');
  await expect(button(page, /^Settings$/)).toBeFocused();
  await page.reload();
  await expect(page.locator('body')).toHaveCSS('font-size', '19.2px');

  await press(button(page, 'Play with friends'));
  await press(button(page, 'Add a bot'));
  await press(button(page, /^Easy/));
  await press(button(page, 'Start the game'));
  await expect(rack(page)).toHaveCount(14);
});
