#!/usr/bin/env node
// Follows docs/hosting.md with the real compose file, in a project of its own that it removes afterwards.
// It needs Node 22 (or 20 with --experimental-websocket). COMPOSE replaces the command `docker compose`.

import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { Guest } from './lib/guest.mjs';
import { freePort, output } from './lib/run.mjs';

const port = await freePort();
const url = `http://127.0.0.1:${port}`;
const [program, ...command] = (process.env.COMPOSE ?? 'docker compose').split(' ');
const env = {
  COMPOSE_PROJECT_NAME: 'meldroom-check',
  MELDROOM_PORT: `127.0.0.1:${port}`,
  COMPOSE_DISABLE_ENV_FILE: '1',
};

/** `DATABASE_URL` is always given, so that the caller's own can never be meant. */
function compose(line, { input, database = '' } = {}) {
  const args = Array.isArray(line) ? line : line.split(' ');
  return output(program, [...command, ...args], {
    env: { ...env, DATABASE_URL: database },
    input,
    encoding: 'buffer',
  });
}

async function untilReady() {
  for (let tries = 0; !(await fetch(`${url}/readyz`).catch(() => null))?.ok; tries++) {
    assert.ok(tries < 120, 'the server did not get ready');
    await sleep(500);
  }
}

const hasMatch = async (id) => (await fetch(`${url}/api/v1/matches/${id}`)).ok;
const playGame = async () => (await Guest.create(url, 'Ilona')).playGame();
const passed = (what) => console.log(`ok: ${what}`);

try {
  compose('up -d --wait');
  assert.notEqual(String(compose('exec -T meldroom id -u')).trim(), '0');
  const first = await playGame();
  compose('down');
  compose('up -d --wait');
  assert.ok(await hasMatch(first));
  passed('a match is still there after down and up');

  compose('stop');
  compose('up -d --no-deps meldroom');
  await sleep(8000);
  compose('start db');
  await untilReady();
  passed('the server waits for a late Postgres');

  const dump = compose('exec -T db pg_dump -U meldroom -Fc meldroom');
  const second = await playGame();
  compose('stop meldroom');
  compose('up -d --wait db');
  compose('exec -T db dropdb -U meldroom meldroom');
  compose('exec -T db createdb -U meldroom meldroom');
  compose('exec -T db pg_restore -U meldroom -d meldroom --single-transaction', { input: dump });
  compose('up -d --wait');
  assert.deepEqual([await hasMatch(first), await hasMatch(second)], [true, false]);
  passed('a restore brings back the time of the backup');

  const guest = await Guest.create(url, 'Theo');
  const code = await guest.startGame();
  compose('up -d --wait --force-recreate meldroom');
  assert.ok(await hasMatch(await guest.finishGame(code)));
  passed('a running game goes on in a new container');
  assert.match(String(compose('exec -T meldroom meldroom recovery-link Theo')), /\/link#/);
  passed("an operator's command works beside the server");

  const database = 'sqlite://meldroom.db';
  compose('down --volumes');
  compose('up -d --wait --no-deps meldroom', { database });
  const onSqlite = await playGame();
  compose('exec -T meldroom meldroom backup copy.db', { database });
  const copy = compose('exec -T meldroom cat /data/copy.db', { database });
  compose('down --volumes');
  const move =
    'cat > copy.db && meldroom move-to-postgres "$DATABASE_URL" --database-url copy.db && rm copy.db*';
  compose(['run', '--rm', '-T', '--entrypoint', 'sh', 'meldroom', '-c', move], { input: copy });
  compose('up -d --wait');
  assert.ok((await hasMatch(onSqlite)) && (await hasMatch(await playGame())));
  passed('a backup of SQLite in /data moves to Postgres');
} finally {
  compose('down --volumes');
}
