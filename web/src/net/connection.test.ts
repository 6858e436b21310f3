import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Connection } from './connection';

// A real server cannot be made to skip a patch or lose an ack on cue, so these use a scripted socket.
let sockets, listener, connection;

class ScriptedSocket {
  sent = [];
  constructor() {
    sockets.push(this);
  }
  send(text) {
    this.sent.push(JSON.parse(text));
  }
  close() {}
}

const line = () => sockets.at(-1);
const receive = (message) => line().onmessage({ data: JSON.stringify(message) });
const snapshot = (seq, view = { pool: 5 }) =>
  receive({ type: 'snapshot', seq, now: new Date().toISOString(), view });
const patch = (seq, value, path = '/pool') =>
  receive({ type: 'patch', seq, ops: [{ op: 'replace', path, value }] });
const draw = { type: 'move', turn: 3, move: { kind: 'draw' } };

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('WebSocket', ScriptedSocket);
  sockets = [];
  listener = {
    url: () => '',
    view: vi.fn(),
    online: vi.fn(),
    chat: vi.fn(),
    failed: vi.fn(),
    ended: vi.fn(),
  };
  connection = new Connection(listener);
  snapshot(7);
});

afterEach(() => void vi.useRealTimers());

test('patches are applied in order, and unknown messages ignored', () => {
  receive({ type: 'of_a_later_release' });
  patch(8, 4);
  expect(listener.view.mock.calls).toEqual([[{ pool: 5 }], [{ pool: 4 }]]);
});

test.each([
  ['a gap', () => patch(9, 3)],
  ['a patch that does not fit', () => patch(8, 3, '/no/such/path')],
])('%s asks once for a snapshot', (_, fault) => {
  fault();
  patch(10, 2);
  expect(line().sent).toEqual([{ type: 'sync', id: 1 }]);
  snapshot(11, { pool: 1 });
  patch(12, 0);
  expect(listener.view.mock.calls.flat()).toEqual([{ pool: 5 }, { pool: 1 }, { pool: 0 }]);
});

test('a silent line is pinged, then given up', () => {
  vi.advanceTimersToNextTimer();
  expect(line().sent).toEqual([{ type: 'ping', id: 1 }]);
  vi.advanceTimersToNextTimer();
  expect(listener.online).toHaveBeenLastCalledWith(false);
  vi.advanceTimersToNextTimer();
  snapshot(1);
  expect([sockets.length, listener.online.mock.lastCall]).toEqual([2, [true]]);
});

test('after a lost connection a move is sent again, and nothing else', async () => {
  const answers = Promise.all([connection.send(draw), connection.send({ type: 'add_bot', level: 'easy' })]);
  line().onclose({ code: 1006 });
  vi.advanceTimersToNextTimer();
  snapshot(1);
  expect(line().sent).toEqual([{ ...draw, id: 1 }]);
  receive({ type: 'error', id: 1, code: 'stale_turn' });
  expect(await answers).toEqual([{ ok: true }, { ok: false, code: 'offline' }]);
});

test('a move that could not be saved is sent again', async () => {
  const answer = connection.send(draw);
  receive({ type: 'error', id: 1, code: 'unavailable' });
  vi.advanceTimersToNextTimer();
  expect(line().sent).toEqual([
    { ...draw, id: 1 },
    { ...draw, id: 1 },
  ]);
  receive({ type: 'ack', id: 1 });
  expect(await answer).toMatchObject({ ok: true });
});

test('a refusal keeps its details', async () => {
  const answer = connection.send(draw);
  const refusal = { code: 'opening_too_low', message: 'Too low.', details: { points: 27 } };
  receive({ type: 'error', id: 1, ...refusal });
  expect(await answer).toEqual({ ok: false, ...refusal });
});

test.each([
  [4401, '', 'token_ended'],
  [4403, 'removed', 'removed'],
  [4403, 'locked', 'locked'],
  [4404, '', 'closed'],
])('the close %i %s is final', async (code, reason, ending) => {
  const answer = connection.send(draw);
  line().onclose({ code, reason });
  connection.wake();
  vi.advanceTimersByTime(60_000);
  expect([sockets.length, listener.ended.mock.calls, (await answer).ok]).toEqual([1, [[ending]], false]);
});
