#!/usr/bin/env node
// Holds `meldroom check` and `meldroom solve` against files of cases, one JSON object a line. A move's case has the
// right verdict in `expect`; a position's has the most tiles that can be laid in `best`.
//
//   node scripts/check-cases.mjs target/release/meldroom FILE...

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const [binary, ...files] = process.argv.slice(2);
if (files.length === 0) {
  console.error('Usage: check-cases.mjs BINARY FILE...');
  process.exit(2);
}

const parseLines = (text) =>
  text
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => JSON.parse(line));

function ask(command, cases) {
  const input = cases.map((one) => JSON.stringify(one)).join('\n');
  const done = spawnSync(binary, [command], { input, encoding: 'utf8', maxBuffer: 2 ** 30 });
  if (done.error) throw done.error;
  return parseLines(done.stdout);
}

function wrongMoves(cases) {
  const answers = ask('check', cases);
  const agrees = (one, answer) => Object.entries(one.expect).every(([key, value]) => answer?.[key] === value);
  return cases.flatMap((one, i) => (agrees(one, answers[i]) ? [] : [[one.id, answers[i]]]));
}

/** The count must be right, and the table a legal play of that many tiles. */
function wrongPositions(cases) {
  const answers = ask('solve', cases);
  const plays = cases.map((one, i) => ({ ...one, move: { kind: 'play', table: answers[i]?.table ?? [] } }));
  const verdicts = ask('check', plays);
  return cases.flatMap((one, i) => {
    const laid = plays[i].move.table.flat().length - (one.table ?? []).flat().length;
    const isRight = answers[i]?.best === one.best && laid === one.best && (laid === 0 || verdicts[i]?.ok);
    return isRight ? [] : [[one.id, answers[i]]];
  });
}

for (const file of files) {
  const cases = parseLines(readFileSync(file, 'utf8'));
  const wrong = 'expect' in cases[0] ? wrongMoves(cases) : wrongPositions(cases);
  console.log(`${file}: ${cases.length - wrong.length} of ${cases.length} right`);
  for (const [id, answer] of wrong.slice(0, 10)) console.log(`  ${id}: ${JSON.stringify(answer)}`);
  if (wrong.length > 0) process.exitCode = 1;
}
