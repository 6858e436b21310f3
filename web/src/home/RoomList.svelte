<!-- @component Rooms to go back to, or, with `open`, to join or watch. -->
<script lang="ts">
  import caret from '~icons/caret-right-bold';
  import { seatRange } from '../app/games';
  import { joinRoom } from '../app/start';
  import { language, t } from '../i18n';
  import type { MyRoom, RoomSummary } from '../protocol';
  import { roomTitle } from '../room/words';
  import Avatar from '../ui/Avatar.svelte';
  import Icon from '../ui/Icon.svelte';

  let { rooms, open = false }: { rooms: readonly (RoomSummary & Partial<MyRoom>)[]; open?: boolean } =
    $props();

  const hasSeat = (room: RoomSummary) =>
    room.phase !== 'playing' && room.seats.length < seatRange(room.variant).max;
  const when = (time: string) =>
    new Date(time).toLocaleString(language(), { weekday: 'short', hour: 'numeric', minute: '2-digit' });
</script>

{#snippet about(room: RoomSummary & Partial<MyRoom>)}
  <span class="faces">
    {#each room.seats.slice(0, 4) as seat, at (at)}<Avatar of={seat} />{/each}
  </span>
  <span class="grow">
    {roomTitle(room.host_name)}
    <span class="note">
      {t(`game.${room.variant}`)} · {t('lobby.players', { count: room.seats.length })} · {t(
        `phase.${room.phase}`,
      )}
      {#if room.options.label}· <bdi>{room.options.label}</bdi>{/if}
      {#if room.your_turn && room.deadline}· {t('lobby.until', { time: when(room.deadline) })}{/if}
    </span>
  </span>
{/snippet}

<ul class="panel">
  {#each rooms as room (room.code)}
    <li>
      {#if open}
        <div class="row">
          {@render about(room)}
          {#if room.locked}
            <span class="note">{t('lobby.locked')}</span>
          {:else}
            <a class="link" href="r/{room.code}">{t('lobby.watch')}</a>
            {#if hasSeat(room)}<button class="button small gold" onclick={() => joinRoom(room.code)}>
                {t('lobby.join')}
              </button>{/if}
          {/if}
        </div>
      {:else}
        <a class="row" href="r/{room.code}">
          {@render about(room)}
          {#if room.your_turn}<span class="turn">{t('lobby.your_turn')}</span>{/if}
          <Icon src={caret} />
        </a>
      {/if}
    </li>
  {/each}
</ul>

<style>
  .faces {
    --avatar: 1.45rem;
    display: flex;
    flex: none;
    flex-wrap: wrap;
    justify-content: center;
    gap: 1px;
    width: 3rem;
  }
  .faces > :global(:only-child) {
    --avatar: 2.4rem;
  }
  .turn {
    padding: 0.2rem 0.6rem;
    border-radius: 1rem;
    font-size: 0.85rem;
    font-weight: 900;
    color: var(--on-gold);
    background: var(--gold);
  }
</style>
