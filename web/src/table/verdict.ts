// Judges a whole play as the server does, so that Done can say why it is not ready.
import { CLASSIC, readSet, type Kinds } from './sets';
import { holds, JOKER, sameTiles, sum, without, type Tiles } from './tiles';

type Table = readonly Tiles[];

export type PlayOptions = Readonly<{
  opening_points: number;
  opening_jokers: boolean;
  manipulation: boolean;
}>;

export type Position = Readonly<{
  table: Table;
  rack: Tiles;
  opened: boolean;
  options: PlayOptions;
}>;

export type Refusal =
  | 'not_your_tiles'
  | 'table_tiles_missing'
  | 'nothing_played'
  | 'invalid_set'
  | 'table_locked'
  | 'opening_joker'
  | 'opening_too_low'
  | 'manipulation_off';

/** The checks that the classic and the intermediate game share. */
export function judgeTiles(old: Table, rack: Tiles, table: Table, kinds: Kinds): Refusal | null {
  const laid = without(table.flat(), old.flat());
  if (!holds(rack, laid)) return 'not_your_tiles';
  if (!holds(table.flat(), old.flat())) return 'table_tiles_missing';
  if (laid.length === 0) return 'nothing_played';
  return table.every((set) => readSet(set, kinds)) ? null : 'invalid_set';
}

/** The sets of `table` that `old` does not have. */
export function newSets(old: Table, table: Table): Tiles[] {
  const rest = [...table];
  for (const set of old) {
    const index = rest.findIndex((other) => sameTiles(other, set));
    if (index >= 0) rest.splice(index, 1);
  }
  return rest;
}

/** Whether each old set lies whole inside a different set of `table`: a bipartite matching. */
export function onlyGrew(old: Table, table: Table): boolean {
  const owners = new Map<number, Tiles>();
  const seat = (set: Tiles, tried: Set<number>): boolean =>
    table.some((home, index) => {
      if (tried.has(index) || !holds(home, set)) return false;
      tried.add(index);
      const owner = owners.get(index);
      if (owner && !seat(owner, tried)) return false;
      owners.set(index, set);
      return true;
    });
  return old.every((set) => seat(set, new Set()));
}

/** What the legal ones among the new sets are worth towards an opening. */
export const openingPoints = (old: Table, table: Table): number =>
  sum(newSets(old, table).map((set) => readSet(set)?.points ?? 0));

/** The code with which the server would refuse this classic play, or null. */
export function judgePlay(position: Position, table: Table): Refusal | null {
  const { table: old, rack, opened, options } = position;
  const refusal = judgeTiles(old, rack, table, CLASSIC);
  if (refusal) return refusal;
  if (!opened) {
    const added = newSets(old, table);
    if (table.length - added.length < old.length) return 'table_locked';
    if (!options.opening_jokers && added.flat().includes(JOKER)) return 'opening_joker';
    if (openingPoints(old, table) < options.opening_points) return 'opening_too_low';
  }
  return options.manipulation || onlyGrew(old, table) ? null : 'manipulation_off';
}
