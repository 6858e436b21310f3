import { expect, test } from 'vitest';
import { describe, entryFor } from './log';
import { table } from './samples';

const moment = (turn, sets, tiles, opened = true) => ({
  turn,
  table: table(sets),
  seats: [{ tiles, opened }],
});
const after = (kind, ...rest) => ({ ...moment(...rest), last: { seat: 0, kind, by: 'player' } });

test.each([
  [moment(1, '', 14, false), after('play', 2, 'R9 R10 R11', 11), 'Bram opened with 30', 'R9 R10 R11'],
  [moment(1, 'R1 R2 R3', 5), after('play', 2, 'R1 R2 R3 R4', 4), 'Bram laid a tile', 'R4'],
  [moment(1, 'R1 R2 R3', 5), after('draw', 2, 'R1 R2 R3', 6), 'Bram drew a tile', ''],
  // After a lost connection, the new tiles are not all this player's.
  [moment(1, 'R1 R2 R3', 5), after('play', 4, 'R1 R2 R3 R4 R5 R6', 3), 'Bram laid 2 tiles', ''],
])('entry %# says who did what', (before, game, sentence, tiles) => {
  const entry = entryFor(before, game, []);
  expect([describe(entry, 'Bram'), entry.tiles.join(' ')]).toEqual([sentence, tiles]);
});
