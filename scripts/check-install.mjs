#!/usr/bin/env node
// Installs the last commit with `cargo install --git`, and from the crates of `cargo package --workspace`. Each binary
// must serve its page and a whole game from an empty folder. It needs Node 22 (or 20 with --experimental-websocket).

import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Guest } from './lib/guest.mjs';
import { root, run } from './lib/run.mjs';
import { withServer } from './lib/server.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'meldroom-install-'));
const repository = pathToFileURL(root).href;
// Unoptimised, and beside the dependencies that are already built, since only the packaging is in question.
const quickly = ['--debug', '--config', 'profile.dev.debug=false', '--target-dir', join(root, 'target')];

function assertServes(installed) {
  return withServer(join(installed, 'bin/meldroom'), async (url) => {
    const [, script] = (await (await fetch(url)).text()).match(/src="\.\/(assets\/.+?\.js)"/);
    assert.ok((await fetch(`${url}/${script}`)).ok);
    const match = await (await Guest.create(url, 'Ilona')).playGame();
    assert.ok((await fetch(`${url}/api/v1/matches/${match}`)).ok);
  });
}

try {
  const fromGit = join(scratch, 'from-git');
  run('cargo', ['install', '--locked', '--git', repository, 'meldroom', '--root', fromGit, ...quickly], {
    cwd: scratch,
  });
  await assertServes(fromGit);
  console.log('ok: cargo install --git');

  const [clone, crates, fromCrates] = ['clone', 'crates', 'from-crates'].map((name) => join(scratch, name));
  run('git', ['clone', '--quiet', repository, clone]);
  run('cargo', ['package', '--workspace', '--no-verify', '--target-dir', 'target'], { cwd: clone });
  mkdirSync(crates);
  const packages = join(clone, 'target/package');
  for (const file of readdirSync(packages).filter((name) => name.endsWith('.crate'))) {
    run('tar', ['-xzf', join(packages, file)], { cwd: crates });
  }
  // The unpacked crates stand in for a registry that has them.
  const folders = Object.fromEntries(
    readdirSync(crates).map((name) => [name.replace(/-\d.*/, ''), join(crates, name)]),
  );
  const { meldroom, ...libraries } = folders;
  const patches = Object.entries(libraries).flatMap(([name, path]) => [
    '--config',
    `patch.crates-io.${name}.path=${JSON.stringify(path)}`,
  ]);
  run('cargo', ['install', '--path', meldroom, '--root', fromCrates, ...patches, ...quickly], {
    cwd: scratch,
  });
  await assertServes(fromCrates);
  console.log('ok: cargo package --workspace');
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
