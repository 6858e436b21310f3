// Judges one set as the server does, for instant feedback.
import { JOKER, numberOf, suitOf, sum, type Tile, type Tiles } from './tiles';

/** The tiles of a game: its suits' letters, and its highest number. */
export type Kinds = Readonly<{ suits: string; top: number }>;
export const CLASSIC: Kinds = { suits: 'RBKO', top: 13 };
export const ANIMALS: Kinds = { suits: 'MERC', top: 5 };

export type LegalSet = Readonly<{
  kind: 'run' | 'group';
  /** In the order that counts: as laid where that is legal, else the highest-valued. */
  tiles: Tiles;
  points: number;
  /** For each of `tiles`, what it stands for: nothing unless a joker, in a group every missing suit. */
  stands: readonly Tiles[];
}>;

export type Fault =
  | 'one_tile'
  | 'two_tiles'
  | 'only_jokers'
  | 'too_long'
  | 'same_colour'
  | 'same_number'
  | 'gap'
  | 'wraps'
  | 'mixed';

const numbered = (tiles: Tiles) => tiles.filter((tile) => tile !== JOKER);
const mayBeSet = (tiles: Tiles) =>
  tiles.length >= 3 && numbered(tiles).length > 0 && numbered(tiles).every(numberOf);
const distinct = <T>(tiles: Tiles, part: (tile: Tile) => T) => new Set(tiles.map(part)).size;

function asGroup(tiles: Tiles, { suits }: Kinds): LegalSet | null {
  const real = numbered(tiles);
  if (tiles.length > suits.length || distinct(real, numberOf) > 1) return null;
  if (distinct(real, suitOf) < real.length) return null;
  const number = numberOf(real[0] ?? '');
  const missing = [...suits].map((suit) => suit + number).filter((tile) => !real.includes(tile));
  const stands = tiles.map((tile) => (tile === JOKER ? missing : []));
  return { kind: 'group', tiles, points: number * tiles.length, stands };
}

function asRun(tiles: Tiles, { top }: Kinds): LegalSet | null {
  const first = numbered(tiles)[0] ?? '';
  const low = numberOf(first) - tiles.indexOf(first);
  if (low < 1 || low + tiles.length - 1 > top) return null;
  const meant = tiles.map((_, index) => suitOf(first) + (low + index));
  if (tiles.some((tile, index) => tile !== JOKER && tile !== meant[index])) return null;
  const stands = meant.map((tile, index) => (tiles[index] === JOKER ? [tile] : []));
  return { kind: 'run', tiles, points: sum(meant.map(numberOf)), stands };
}

/** The highest run that these tiles make in any order. */
function asSortedRun(tiles: Tiles, kinds: Kinds): LegalSet | null {
  const real = numbered(tiles);
  const low = Math.min(...real.map(numberOf), kinds.top - tiles.length + 1);
  const order = tiles.map((_, index) => suitOf(real[0] ?? '') + (low + index));
  const sorted = order.map((tile) => (real.includes(tile) ? tile : JOKER));
  return numbered(sorted).length === real.length ? asRun(sorted, kinds) : null;
}

/** The set if it is legal in this very order. */
export function readAsLaid(tiles: Tiles, kinds = CLASSIC): LegalSet | null {
  if (!mayBeSet(tiles)) return null;
  const run = asRun(tiles, kinds);
  const group = asGroup(tiles, kinds);
  return run && group ? (group.points > run.points ? group : run) : (run ?? group);
}

/** The set if some order of its tiles is legal. */
export function readSet(tiles: Tiles, kinds = CLASSIC): LegalSet | null {
  if (!mayBeSet(tiles)) return null;
  return readAsLaid(tiles, kinds) ?? asSortedRun(tiles, kinds);
}

/** Whether more tiles could make a legal set of these one or two, with no gap to fill. */
export function isBeginning(tiles: Tiles): boolean {
  const [a, b] = numbered(tiles);
  if (tiles.length > 2) return false;
  if (!a || !b) return true;
  const apart = Math.abs(numberOf(a) - numberOf(b));
  return apart === (suitOf(a) === suitOf(b) ? 1 : 0);
}

/** Why a set is illegal, or null if it is legal. */
export function faultOf(tiles: Tiles, kinds = CLASSIC): Fault | null {
  if (readSet(tiles, kinds)) return null;
  if (isBeginning(tiles)) return tiles.length < 2 ? 'one_tile' : 'two_tiles';
  const real = numbered(tiles);
  if (real.length === 0) return 'only_jokers';
  if (distinct(real, numberOf) === 1) {
    return distinct(real, suitOf) < real.length ? 'same_colour' : 'too_long';
  }
  if (distinct(real, suitOf) > 1) return 'mixed';
  if (distinct(real, numberOf) < real.length) return 'same_number';
  if (tiles.length > kinds.top) return 'too_long';
  const numbers = real.map(numberOf);
  return numbers.includes(1) && numbers.includes(kinds.top) && real.length < 6 ? 'wraps' : 'gap';
}
