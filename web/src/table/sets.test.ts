import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tiles } from './samples';
import { ANIMALS, faultOf, readSet } from './sets';
import { judgePlay } from './verdict';

test.each([
  ['J R9 R10', 'J R9 R10', 27],
  ['R9 R10 J', 'R9 R10 J', 30],
  ['R12 R13 J', 'J R12 R13', 36],
  ['J J R5', 'J J R5', 15],
  ['R5 J J', 'R5 J J', 18],
  ['K5 K3 K4', 'K3 K4 K5', 12],
  ['J R1 R2', 'R1 R2 J', 6],
  ['B8 J B5 J', 'B5 J J B8', 26],
])('%s counts as %s, worth %i', (laid, order, points) => {
  expect(readSet(tiles(laid))).toMatchObject({ tiles: tiles(order), points });
});

test('a joker stands for its place in a run, and for every colour that a group lacks', () => {
  expect(readSet(tiles('B5 J B7'))?.stands).toEqual([[], ['B6'], []]);
  expect(readSet(tiles('R11 J K11'))?.stands[1]).toEqual(['B11', 'O11']);
});

test.each([
  ['R7', 'one_tile'],
  ['R7 K7', 'two_tiles'],
  ['R7 J', 'two_tiles'],
  ['R7 K9', 'mixed'],
  ['R7 R7', 'same_colour'],
  ['J J J', 'only_jokers'],
  ['R7 B7 K7 O7 J', 'too_long'],
  ['R7 B7 R7', 'same_colour'],
  ['R6 R7 R7 R8', 'same_number'],
  ['R5 R6 R8', 'gap'],
  ['R12 R13 R1', 'wraps'],
  ['R5 R6 B7', 'mixed'],
  ['R5 R6 R7', null],
])('%s has the fault %s', (set, fault) => {
  expect(faultOf(tiles(set))).toBe(fault);
});

test('the children’s cards end at 5, and a surprise card is in no set', () => {
  expect(readSet(tiles('M4 M5 J'), ANIMALS)?.tiles).toEqual(tiles('J M4 M5'));
  expect(readSet(tiles('steal J J'), ANIMALS)).toBeNull();
});

test('the client gives the server’s verdict on every classic case', () => {
  const file =
    process.env.MOVE_CASES ?? new URL('../../../crates/rules/tests/cases/moves.jsonl', import.meta.url);
  const cases = readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter(({ variant = 'classic', move }) => variant === 'classic' && move.kind === 'play');
  expect(cases.length).toBeGreaterThan(10);
  for (const { id, table = [], rack, opened = true, options, move, expect: verdict } of cases) {
    const all = { opening_points: 30, opening_jokers: false, manipulation: true, ...options };
    const code = judgePlay({ table, rack, opened, options: all }, move.table) ?? undefined;
    expect({ ok: !code, code, stars: 0 }, id).toMatchObject(verdict);
  }
});
