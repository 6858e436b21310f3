// Games on the real server.
import { callApi, expect, hostRoom, signIn, test } from '../support/index.ts';
import { addBot, join, start } from '../support/room.ts';
import { control, Hand, rack, table, tilesIn } from './hands.ts';
import { byHand, byKeyboard, nextToMove, Player } from './player.ts';

const STILL = { reducedMotion: 'reduce' } as const;

test('a whole game can be played by keyboard alone', async ({ open }) => {
  test.setTimeout(600_000);
  const page = await open('laptop', STILL);
  const { id } = await signIn(page, 'Mira');
  // With no points needed, any set opens.
  await hostRoom(page, { options: { pace: 'instant', opening_points: 0, opening_jokers: true } });
  await addBot(page, 'Medium');
  await start(page);
  const player = new Player(page, byKeyboard(page));
  while (await nextToMove([player])) await player.takeTurn();

  const [match] = (await callApi(page, `matches?player=${id}`)).items;
  const { moves } = await callApi(page, `matches/${match.id}/moves`);
  const mine = moves.filter(({ seat }) => seat === 0);
  expect(mine.map(({ by }) => by)).toEqual(Array(player.turns).fill('player'));
  expect(mine.filter(({ move }) => move.kind === 'play')).toHaveLength(player.plays);
});

test('a spectator’s browser is told of no tile but the draw for who starts', async ({ open }) => {
  const [host, guest, spectator] = [await open(), await open(), await open()];
  const told: string[] = [];
  spectator.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) =>
      told.push(...(String(payload).match(/"([RBKO]\d\d?|J)"/g) ?? [])),
    ),
  );
  await signIn(host, 'Mira');
  const code = await hostRoom(host);
  await join(guest, code, 'Bram');
  await start(host);
  await expect(rack(guest)).toBeVisible();
  await signIn(spectator, 'Theo');
  await spectator.goto(`r/${code}`);
  await expect(spectator.getByText('drew highest').first()).toBeVisible();
  await expect(spectator.locator('.draws .tile')).toHaveCount(told.length);
  await expect(spectator.locator('[data-tile]')).toHaveCount(0);
});

test('hints come in three steps, and the play that they show is accepted', async ({ open }) => {
  const page = await open('phone', STILL);
  await signIn(page, 'Mira');
  await hostRoom(page, {
    options: { pace: 'instant', hints: true, opening_points: 0, opening_jokers: true },
  });
  await addBot(page, 'Hard');
  await start(page);
  const player = new Player(page, byHand(await Hand.on(page)));
  for (;;) {
    await nextToMove([player]);
    await control(page, 'Hint').tap();
    await expect(page.getByText(/Nothing can be laid|You can lay something/).first()).toBeVisible();
    if (await control(page, 'Which tiles').isVisible()) break;
    await player.finish('(Draw|Pass)');
  }

  const hinted = rack(page).getByRole('button', { name: 'hinted' });
  await expect(hinted).toHaveCount(0);
  await control(page, 'Which tiles').tap();
  await expect(hinted.first()).toBeVisible();
  const [count, all] = [await hinted.count(), (await tilesIn(rack(page))).length];
  await control(page, 'Show me').tap();
  await expect(page.getByText('Press Done to play this').first()).toBeVisible();
  await expect(table(page).getByRole('button', { name: 'laid this turn' })).toHaveCount(count);
  await player.finish('Done');
  await expect(table(page).getByRole('button', { name: 'laid this turn' })).toHaveCount(0);
  expect(await tilesIn(rack(page))).toHaveLength(all - count);
});
