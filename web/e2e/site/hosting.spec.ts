import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { gzipSync } from 'node:zlib';
import { plainHost } from '../support/browser.ts';
import { expect, Server, test as base } from '../support/index.ts';
import { addBot, button, start } from '../support/room.ts';
import { draw, rack, whoseTurn } from './evening.ts';

/** `own` is a server that is not started yet, for tests that need other flags. */
const test = base.extend<{ own: Server }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  own: async ({}, use) => {
    const server = new Server();
    await use(server);
    await server.remove();
  },
});

const invitationOn = (page) => page.getByRole('img', { name: 'QR code' }).getAttribute('data-link');

test('the first game takes under 80 kB of script, gzipped, and nothing from another origin', async ({
  open,
  server,
}) => {
  const page = await open('laptop');
  const fetched = new Set<string>();
  page.on('request', (request) => fetched.add(request.url()));
  await page.goto('./');
  await button(page, 'Play with friends').click();
  await addBot(page);
  await start(page);
  await draw(page);
  await expect(page.getByRole('textbox', { name: 'Say something' })).toBeVisible();

  expect([...fetched].filter((url) => !url.startsWith(server.url) && !url.startsWith('data:'))).toEqual([]);
  const scripts = [...fetched].filter((url) => url.endsWith('.js'));
  const sizes = await Promise.all(
    scripts.map(async (url) => gzipSync(await (await fetch(url)).text()).length),
  );
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`Script to the first game: ${total} bytes gzipped, in ${scripts.length} files`);
  expect(total).toBeLessThan(80_000);
});

test('the page names its icons, manifest and preview, and the server has them', async ({ open, server }) => {
  const page = await open('laptop');
  await page.goto('r/KM7R4X');
  const links = await page
    .locator('link[rel$="icon"], link[rel="manifest"]')
    .evaluateAll((all) => all.map((link) => link.href));
  const { icons } = await (await fetch(links.at(-1))).json();
  const preview = await page.locator('meta[property="og:image"]').getAttribute('content');
  for (const url of [...links.slice(0, -1), ...icons.map(({ src }) => server.url + src), preview]) {
    expect((await fetch(url)).headers.get('content-type'), url).toMatch(/^image\//);
  }
});

test('a closed server asks for its key, and its invitations carry it', async ({ open, own }) => {
  await own.start(['--access-key', 'open-sesame']);
  const baseURL = `http://${plainHost}:${own.port}/`;
  const [host, guest] = [await open('phone', { baseURL }), await open('phone', { baseURL })];
  await host.goto('./');
  await host.getByRole('textbox', { name: 'Access key' }).fill('open-barley');
  await button(host, 'Come in').tap();
  await expect(host.getByRole('alert')).toHaveText('That key is not the right one.');
  await host.getByRole('textbox', { name: 'Access key' }).fill(' open-sesame ');
  await button(host, 'Come in').tap();
  await button(host, 'Play with friends').tap();

  await guest.goto(await invitationOn(host));
  await button(guest, 'Sit down').tap();
  await start(host);
  await expect(rack(guest)).toHaveCount(14);
});

test('under a sub-path, every request and link stays below it', async ({ open, own }) => {
  await own.start();
  await own.stop();
  const baseURL = `http://${plainHost}:${own.port}/games/meld/`;
  await own.start(['--public-url', baseURL]);
  const page = await open('phone', { baseURL });
  const strays = [];
  page.on(
    'response',
    (response) =>
      (!response.url().startsWith(baseURL) || response.status() === 404) && strays.push(response.url()),
  );
  await page.goto('./');
  await button(page, 'Play with friends').tap();
  expect(await invitationOn(page)).toBe(page.url());
  await addBot(page);
  await start(page);
  await whoseTurn(page);
  await page.reload();
  await draw(page);
  expect(strays.filter((url) => !url.startsWith('data:'))).toEqual([]);
});

test('after an upgrade, an open page picks the new client up once its turn is over', async ({
  open,
  own,
  server,
}) => {
  // This server takes its page from a folder, where the test can change it; the assets are the shared server’s.
  const folder = joinPath(own.folder, 'web');
  mkdirSync(folder);
  writeFileSync(joinPath(folder, 'index.html'), await (await fetch(server.url)).text());
  await own.start(['--web-dir', folder]);
  const page = await open('laptop', { baseURL: own.url });
  await page.route('**/assets/*', async (route) =>
    route.fulfill({
      response: await route.fetch({ url: route.request().url().replace(own.url, server.url) }),
    }),
  );
  await page.goto('./');
  await button(page, 'Play the bots').click();
  await whoseTurn(page);

  await own.stop();
  await expect(page.getByText('Connection lost')).toBeVisible();
  appendFileSync(joinPath(folder, 'index.html'), '<meta name="release" content="next" />');
  const noticed = page.waitForResponse('**/api/v1/server');
  await own.start(['--web-dir', folder]);
  await (await noticed).finished();
  const upgraded = page.locator('meta[name="release"]');
  await button(page, /^Runs$/).click();
  await expect(upgraded).toHaveCount(0);
  await button(page, /^Draw/).click();
  await expect(upgraded).toHaveCount(1);
  await expect(rack(page)).toHaveCount(15);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});
