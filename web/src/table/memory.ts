// What outlasts a reload: the rack's order, the draft, the marks and the log.
import { recall, remember } from '../app/storage';
import type { View } from '../protocol';
import type { Entry, Moment } from './log';
import type { Tiles } from './tiles';

export type SeatMemory = Readonly<{
  order: Tiles;
  drawn: Tiles;
  /** The table less what others have laid since this seat's last turn. */
  seen: readonly Tiles[];
  draft: readonly Tiles[];
}>;
export type RoomMemory = Readonly<{ moment: Moment; log: readonly Entry[] }>;
type Stamped<Value> = Value & { turn: number; games: number };

const KEPT = 40;

/** A game has no id while it runs, so it is told from the last by the room's count of games. */
const gamesBefore = ({ room, game }: View) => room.games - (game?.result?.winners.length ? 1 : 0);

/** One remembered value of a room's running game. A room with no code, such as the lesson, has none. */
export class Memory<Value> {
  readonly #key: string;

  constructor(view: View, part: string) {
    this.#key = view.room.code && `table.${view.room.code}.${part}`;
    if (!this.#key) return;
    const keys = [this.#key, ...(recall<string[]>('tables') ?? []).filter((key) => key !== this.#key)];
    for (const key of keys.splice(KEPT)) remember(key, undefined);
    remember('tables', keys);
  }

  read(view: View): Stamped<Value> | undefined {
    const value = this.#key ? recall<Stamped<Value>>(this.#key) : undefined;
    const justDealt = view.game?.start_draw.length && value?.turn !== view.game.turn;
    return value?.games === gamesBefore(view) && !justDealt ? value : undefined;
  }

  write(view: View, value: Value): void {
    if (this.#key) remember(this.#key, { ...value, turn: view.game?.turn, games: gamesBefore(view) });
  }
}
