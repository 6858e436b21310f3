// Who did what. The server tells only the latest move, so the log is what this browser has seen.
import { t } from '../i18n';
import type { By, GameView } from '../protocol';
import { without, type Tiles } from './tiles';
import { openingPoints } from './verdict';

export type Entry = Readonly<{
  turn: number;
  seat: number;
  kind: 'draw' | 'pass' | 'play' | 'open';
  by: By;
  /** The tiles laid, or the points of an opening. */
  count: number;
  /** What was laid, or what this player drew; empty where that is not known. */
  tiles: Tiles;
}>;

export type Moment = Pick<GameView, 'turn' | 'table' | 'seats'>;

/** The move that led to `game`. After a lost connection, other moves may lie in between. */
export function entryFor(before: Moment, game: GameView, gained: Tiles): Entry | null {
  if (!game.last || game.turn === before.turn || game.result?.ending === 'abandoned') return null;
  const { seat, kind, by } = game.last;
  const entry = { turn: game.turn, seat, by, count: 0, tiles: [] };
  if (kind === 'draw') return { ...entry, kind, tiles: gained.length === 1 ? gained : [] };
  if (kind !== 'play') return { ...entry, kind: 'pass' };
  const count = (before.seats[seat]?.tiles ?? 0) - (game.seats[seat]?.tiles ?? 0);
  const tiles = without(game.table.flat(), before.table.flat());
  if (tiles.length !== count) return count > 0 ? { ...entry, kind, count } : null;
  if (before.seats[seat]?.opened) return { ...entry, kind, count, tiles };
  return { ...entry, kind: 'open', count: openingPoints(before.table, game.table), tiles };
}

/** An entry as a sentence. `name` is left out for the player's own move. */
export const describe = ({ kind, count }: Entry, name?: string): string =>
  name === undefined ? t(`table.log.you_${kind}`, { count }) : t(`table.log.${kind}`, { name, count });
