import { expect, hostRoom, signIn, test } from '../support/index.ts';
import { button, seats } from '../support/room.ts';
import { closeSheet } from './evening.ts';

test('a player renames themselves, recovers from lost cookies, gets a token and is deleted', async ({
  open,
  server,
}) => {
  const page = await open('laptop');
  await signIn(page, 'Mira');
  await hostRoom(page);
  await seats(page).getByRole('button', { name: 'Mira' }).click();
  await button(page, 'Change name or animal').click();
  await page.getByRole('textbox', { name: 'Your name' }).fill('Miriam');
  await button(page, /^Save$/).click();
  await expect(page.getByRole('heading', { name: 'Miriam’s room' })).toBeVisible();

  await page.goto('./');
  await button(page, 'Your player').click();
  await button(page, 'Save a recovery link').click();
  await button(page, 'Make a link').click();
  const link = new URL(await page.getByRole('textbox', { name: 'recovery link' }).inputValue());
  await page.context().clearCookies();
  await page.goto(link.pathname + link.hash);
  await button(page, 'Continue on this device').click();

  await button(page, 'Miriam').click();
  await button(page, 'Get a token').click();
  await button(page, 'Make a token').click();
  const token = await page.getByRole('textbox', { name: 'token' }).inputValue();
  const whoAmI = () => fetch(`${server.url}api/v1/me`, { headers: { authorization: `Bearer ${token}` } });
  expect(await (await whoAmI()).json()).toMatchObject({ name: 'Miriam' });
  await closeSheet(page);

  await button(page, 'Delete my player').click();
  await button(page, 'Yes').click();
  await expect(button(page, 'Miriam')).toBeHidden();
  expect((await whoAmI()).status).toBe(401);
});
