import { expect, test } from 'vitest';
import { readCode } from './code';

test.each([
  ['KM7R4X', 'KM7R4X'],
  [' km7 r4x\n', 'KM7R4X'],
  ['km7–r4x.', 'KM7R4X'],
  ['“ＫＭ７Ｒ４Ｘ”\u200e', 'KM7R4X'],
  ['https://example.org/games/r/km7r4x?key=a/r/b#top', 'KM7R4X'],
  ['https://example.org/r/r/KM7R4X', 'KM7R4X'],
  ['Come and play! example.org/r/KM7R4X/tv, see you', 'KM7R4X'],
  ['KM7R4', null],
  ['KM7R4XX', null],
  ['https://example.org/r/KM7R4XX', null],
  ['', null],
])('%j is read as %j', (typed, code) => {
  expect(readCode(typed)).toBe(code);
});
