#!/usr/bin/env node
// Runs all of Schemathesis's checks against a scratch server that has a match. Further arguments go to Schemathesis.
// It needs `schemathesis` from PyPI, and Node 22 (or 20 with --experimental-websocket).
//
//   node scripts/check-api.mjs target/debug/meldroom --max-examples 200

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Guest } from './lib/guest.mjs';
import { run } from './lib/run.mjs';
import { withServer } from './lib/server.mjs';

const [binary = 'target/debug/meldroom', ...more] = process.argv.slice(2);

await withServer(binary, async (url, cwd) => {
  const [guest, leaver] = [await Guest.create(url, 'Ilona'), await Guest.create(url, 'Theo')];
  const code = await guest.startGame();
  const match = await guest.finishGame(code);
  // No schema can say which cursors are valid, that the socket's route takes only an upgrade, or that a room ignores
  // another game's option whatever its value.
  const settings = `
    headers = { Authorization = "${guest.headers.authorization}" }
    parameters = { cursor = "", code = "${code}" }

    [[operations]]
    include-path-regex = "/matches/"
    parameters = { id = "${match}" }

    [[operations]]
    include-method = "DELETE"
    headers = { Authorization = "${leaver.headers.authorization}" }

    [[operations]]
    include-path-regex = "/socket$"
    checks.positive_data_acceptance.enabled = false

    [[operations]]
    include-name = "POST /api/v1/rooms"
    checks.negative_data_rejection.enabled = false`;
  writeFileSync(join(cwd, 'schemathesis.toml'), settings);
  run('schemathesis', ['run', `${url}/api/openapi.json`, ...more], { cwd });
});
