import { t } from '../i18n';
import { api, ApiError } from '../net/api';
import type { Player, PlayerChanges } from '../protocol';
import { animalNames, animalOf } from '../ui/animals';

/** Who this browser is. A visitor becomes a player only once they want to play. */
class Me {
  player = $state.raw<Player | null>(null);
  /** What a visitor has typed and picked so far. */
  wish = $state({ name: '', avatar: animalOf(animalNames[Math.floor(Math.random() * animalNames.length)]) });
  /** The name of a visitor who types none. */
  suggestion = $derived(t(`suggest.${this.wish.avatar}`));

  async load(): Promise<void> {
    this.player = await api<Player>('me').catch((error) => {
      if (error instanceof ApiError && error.status === 401) return null;
      throw error;
    });
  }

  /** The player, made now if there is none. */
  async ensure(): Promise<Player> {
    // Another tab may have made one meanwhile.
    if (!this.player) await this.load();
    if (!this.player) {
      await api('players', 'POST', {
        name: this.wish.name.trim() || this.suggestion,
        avatar: this.wish.avatar,
      });
      await this.load();
    }
    if (!this.player) throw new ApiError(0, 'no_cookies');
    return this.player;
  }

  async change(changes: PlayerChanges): Promise<void> {
    await this.ensure();
    this.player = await api<Player>('me', 'PATCH', changes);
  }
}

export const me = new Me();
