import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '../support/index.ts';
import { button } from '../support/room.ts';

const folder = new URL('../../src/i18n/', import.meta.url);

for (const file of readdirSync(folder).filter((name) => name.endsWith('.json') && name !== 'en.json')) {
  const language = file.replace('.json', '');
  const messages = JSON.parse(readFileSync(new URL(file, folder), 'utf8'));

  test(`a browser that asks for ${language} gets that language alone, until another is chosen`, async ({
    open,
  }) => {
    const page = await open('smallPhone', {
      locale: new Intl.Locale(language).maximize().baseName.replace(/-\w{4}-/, '-'),
    });
    const fetched = [];
    page.on('request', (request) =>
      fetched.push(...(/assets\/([a-z]+)-.*\.json$/.exec(request.url())?.slice(1) ?? [])),
    );
    await page.goto('./');
    await expect(page.getByText(messages['home.motto'])).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    expect(fetched).toEqual([language.split('-')[0]]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    await button(page, messages['settings.title']).tap();
    await button(page, 'English').tap();
    await expect(page.getByRole('dialog', { name: 'Settings' })).toBeVisible();
    await page.reload();
    await expect(button(page, 'Play with friends')).toBeVisible();
  });
}
