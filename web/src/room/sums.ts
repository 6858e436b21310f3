import type { GameResult, Options } from '../protocol';

const value = (tile: string, jokerPenalty: number) => (tile === 'J' ? jokerPenalty : Number(tile.slice(1)));

/** Low to high, with jokers last. */
export const byValue = (rack: readonly string[]): string[] =>
  [...rack].sort((a, b) => value(a, 99) - value(b, 99));

/** The sum behind a seat's score in a classic game, such as "2 + 4 + joker 30". */
export function sumBehind(
  seat: number,
  result: Pick<GameResult, 'ending' | 'scores' | 'winners' | 'racks'>,
  options: Pick<Options, 'joker_penalty' | 'blocked_scoring'>,
  joker: (points: number) => string,
): string {
  const [winner] = result.winners;
  if (winner === undefined) return '';
  if (seat === winner)
    return result.scores.flatMap((score, other) => (other === seat ? [] : Math.abs(score))).join(' + ');
  const sum = byValue(result.racks[seat] ?? [])
    .map((tile) => (tile === 'J' ? joker(options.joker_penalty) : tile.slice(1)))
    .join(' + ');
  const winners = (result.racks[winner] ?? []).reduce(
    (total, tile) => total + value(tile, options.joker_penalty),
    0,
  );
  return options.blocked_scoring === 'difference' && winners ? `${sum} − ${winners}` : sum;
}
