import { seatRange, setUpFor } from '../app/games';
import { recall, remember } from '../app/storage';
import { report } from '../app/toast.svelte';
import type { RoomSession } from '../net/room-session.svelte';
import type { ClientMessage, RoomOptions, Variant } from '../protocol';

/** What this tab knows of a room beyond its view, and what its screens do there. */
export class Room {
  /** This spectator sits down as soon as the game is over. */
  wantsSeat = $state(false);
  /** The name of the seat that starts a children's game; null draws lots. Names outlast seat numbers. */
  youngest = $state<string | null>(null);
  /** The names of this player's seats that were opened in tabs of their own. */
  #tabbed = $state.raw<string[]>([]);

  constructor(
    readonly session: RoomSession,
    /** This tab was opened for one seat, or as a television, and plays no other. */
    readonly pinned: boolean,
  ) {
    this.readTabs();
  }

  get view() {
    return this.session.view;
  }

  get playing() {
    return this.view.room.phase === 'playing';
  }

  get seated() {
    return this.view.you.seats.length > 0;
  }

  get hasFreeSeat() {
    return this.view.room.seats.length < seatRange(this.view.room.variant).max;
  }

  get hostName() {
    const { seats, watchers, host_id } = this.view.room;
    return [...seats, ...watchers].find((person) => host_id && person.player_id === host_id)?.name;
  }

  /** The seats that take their turns in this tab. */
  get seatsHere(): number[] {
    const { you, room } = this.view;
    if (this.pinned) return you.seat === null ? [] : [you.seat];
    return you.seats.filter((seat) => !this.#tabbed.includes(room.seats[seat]?.name ?? ''));
  }

  readTabs(): void {
    this.#tabbed = recall<string[]>(`tabs.${this.view.room.code}`) ?? [];
  }

  setTabbed(name: string, tabbed: boolean): void {
    this.#tabbed = [...this.#tabbed.filter((other) => other !== name), ...(tabbed ? [name] : [])];
    remember(`tabs.${this.view.room.code}`, this.#tabbed.length ? this.#tabbed : undefined);
  }

  /** Sends a message, and tells the player if it is refused. */
  async ask(message: ClientMessage): Promise<boolean> {
    const answer = await this.session.send(message);
    if (!answer.ok) report(answer);
    return answer.ok;
  }

  setOptions(options: Partial<RoomOptions>): Promise<boolean> {
    return this.ask({ type: 'configure', options });
  }

  setGame(variant: Variant): Promise<boolean> {
    return this.ask({ type: 'configure', ...setUpFor(variant) });
  }

  async start(variant = this.view.room.variant): Promise<void> {
    if (variant !== this.view.room.variant && !(await this.setGame(variant))) return;
    const seat = this.view.room.seats.findIndex(({ name }) => name === this.youngest);
    const answer = await this.session.send({ type: 'start', first_seat: seat < 0 ? undefined : seat });
    // A second tap on the button is no mistake.
    if (!answer.ok && answer.code !== 'game_running') report(answer);
  }
}
