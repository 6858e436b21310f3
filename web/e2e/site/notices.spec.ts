// A full disk and a host who is idle for minutes are the server's to test; here the page is shown their views.
import { expect, test } from '../support/index.ts';
import { button } from '../support/room.ts';
import { position, sitAt } from '../table/position.ts';

test('players are told while the server cannot save', async ({ open }) => {
  const page = await open('phone');
  const { change } = await sitAt(page, position('R1 R2 R3', 'B7'));
  change(({ room }) => (room.saving = false));
  await expect(page.getByText('The server cannot save')).toBeVisible();
  change(({ room }) => (room.saving = true));
  await expect(page.getByText('The server cannot save')).toBeHidden();
});

test('a seated guest can take over from an idle host', async ({ open }) => {
  const page = await open('phone');
  const { change, sent } = await sitAt(page, position('R1 R2 R3', 'B7'));
  change((view) => {
    Object.assign(view.room, { phase: 'lobby', host_idle: true });
    Object.assign(view.you, { host: false, player_id: (view.room.seats[0].player_id = 'mira') });
    view.game = null;
  });
  await button(page, 'Take over as host').tap();
  await expect.poll(() => sent('take_host')).toHaveLength(1);
});
