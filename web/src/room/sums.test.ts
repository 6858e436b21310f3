import { expect, test } from 'vitest';
import { sumBehind } from './sums';

const sums = (result, blocked_scoring) =>
  result.scores.map((_, seat) =>
    sumBehind(seat, result, { joker_penalty: 30, blocked_scoring }, (points) => `joker ${points}`),
  );

test('the winner gets what the others lose, and they lose their racks', () => {
  const result = {
    ending: 'rummikub',
    winners: [1],
    scores: [-45, 50, -5],
    racks: [['J', 'B13', 'R2'], [], ['K5']],
  };
  expect(sums(result, 'difference')).toEqual(['2 + 13 + joker 30', '45 + 5', '5']);
});

test('a blocked game takes the winner’s rack off only where the house says so', () => {
  const racks = [
    ['R1', 'R2'],
    ['K5', 'O9'],
  ];
  expect(sums({ ending: 'blocked', winners: [0], scores: [14, -14], racks }, 'total')).toEqual([
    '14',
    '5 + 9',
  ]);
  expect(sums({ ending: 'blocked', winners: [0], scores: [11, -11], racks }, 'difference')).toEqual([
    '11',
    '5 + 9 − 3',
  ]);
});

test('an abandoned game has no sums', () => {
  expect(
    sums({ ending: 'abandoned', winners: [], scores: [0, 0], racks: [['R1'], ['R2']] }, 'total'),
  ).toEqual(['', '']);
});
