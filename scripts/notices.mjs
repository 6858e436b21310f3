#!/usr/bin/env node
// Writes crates/server/NOTICES.txt, which `meldroom notices` prints: Meldroom's licence, and those of the crates that
// are linked into it on any released platform. With --check, fails if the file is out of date.

import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { output, root } from './lib/run.mjs';

const TARGETS = ['x86_64-unknown-linux-gnu', 'aarch64-apple-darwin', 'x86_64-pc-windows-msvc'];
const FILE = join(root, 'crates/server/NOTICES.txt');
const RULE = '-'.repeat(80);

/** Work by others that a crate carries inside it, under a licence other than the crate's. */
const CARRIED = `SQLite (in libsqlite3-sys) is in the public domain.
Swagger UI (in utoipa-swagger-ui) is copyright SmartBear Software Inc., under the Apache License 2.0, whose text is
below. Each server lists the libraries inside it at /api/docs/swagger-ui-bundle.js.LICENSE.txt.`;

function linkedCrates() {
  const platforms = (flag) => TARGETS.flatMap((target) => [flag, target]);
  const edges = ['--edges', 'normal,no-proc-macro', '--prefix', 'none', '--format', '{p}'];
  const tree = output('cargo', [
    'tree',
    '--locked',
    '--package',
    'meldroom',
    ...edges,
    ...platforms('--target'),
  ]);
  const linked = new Set(tree.split('\n').map((line) => line.split(' ').slice(0, 2).join(' ')));
  const all = output('cargo', [
    'metadata',
    '--locked',
    '--format-version',
    '1',
    ...platforms('--filter-platform'),
  ]);
  return JSON.parse(all).packages.filter(
    ({ name, version, source }) => source && linked.has(`${name} v${version}`),
  );
}

function licenceTexts({ manifest_path, license, authors }) {
  const folder = dirname(manifest_path);
  const isLicence = (name) =>
    /^(licen[cs]e|copying|notice)/i.test(name) && statSync(join(folder, name)).isFile();
  let names = readdirSync(folder).filter(isLicence).sort();
  // Where the user may choose, one licence is enough.
  const isChoice = / OR |\//.test(license) && !license.includes(' AND ');
  if (isChoice && names.some((name) => /mit/i.test(name)))
    names = names.filter((name) => /mit|notice/i.test(name));
  const texts = names.map((name) =>
    readFileSync(join(folder, name), 'utf8')
      .replace(/[ \t\r]+$/gm, '')
      .trim(),
  );
  return texts.length > 0 ? texts : [`Under ${license}, by ${authors.join(', ') || 'its authors'}.`];
}

const cratesByText = new Map();
for (const crate of linkedCrates().sort((a, b) => (a.name + a.version < b.name + b.version ? -1 : 1))) {
  for (const text of licenceTexts(crate)) {
    cratesByText.set(text, new Set(cratesByText.get(text)).add(`${crate.name} (${crate.license})`));
  }
}
const sections = [...cratesByText].map(([text, crates]) => `${[...crates].join('\n')}\n\n${text}`);
const own = `Meldroom\n\n${readFileSync(join(root, 'LICENSE'), 'utf8').trim()}`;
const notices = `${[own, CARRIED, ...sections].join(`\n\n${RULE}\n`)}\n`.replaceAll('\r', '');

if (!process.argv.includes('--check')) {
  writeFileSync(FILE, notices);
} else if (readFileSync(FILE, 'utf8').replaceAll('\r', '') !== notices) {
  console.error('crates/server/NOTICES.txt is out of date. Run: node scripts/notices.mjs');
  process.exitCode = 1;
}
