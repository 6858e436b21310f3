<!-- @component Who sits and who watches. A row opens what can be done about that person. -->
<script lang="ts">
  import dots from '~icons/dots-three-vertical-bold';
  import plus from '~icons/plus-bold';
  import { seatRange } from '../app/games';
  import { t, type Key } from '../i18n';
  import type { RoomSeat } from '../protocol';
  import Avatar from '../ui/Avatar.svelte';
  import Icon from '../ui/Icon.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import type { Room } from './room.svelte';
  import { signed } from './words';

  let { room }: { room: Room } = $props();

  const { seats, watchers, variant, host_id, games } = $derived(room.view.room);
  const you = $derived(room.view.you);
  let adding = $state<'bot' | 'seat'>();
  /** A seat's name, or a watcher's id: both stay when seats are renumbered. */
  let picked = $state.raw<{ seat: string } | { watcher: string }>();
  const onclose = () => (adding = picked = undefined);

  function role(id: string | null): Key | undefined {
    if (id === you.player_id) return you.host ? 'seat.you_host' : 'seat.you';
    if (id && id === host_id) return 'seat.host';
  }

  function status(seat: RoomSeat): string {
    if (seat.bot) return t('seat.bot', { level: t(`bot.${seat.bot}`) });
    if (seat.stand_in) return t('seat.stand_in');
    if (!seat.connected) return t('seat.away');
    return t(role(seat.player_id) ?? (seat.owner_id === you.player_id ? 'seat.this_device' : 'seat.here'));
  }

  const mayAct = (seat: RoomSeat) =>
    you.host ||
    seat.owner_id === you.player_id ||
    (room.playing && room.seated && seat.absent && !seat.stand_in);
</script>

{#snippet person(of: Pick<RoomSeat, 'name' | 'avatar'>, note: string, total: string, onclick?: () => void)}
  {#snippet content()}
    <Avatar {of} />
    <span class="grow">
      <bdi>{of.name}</bdi>
      {#if total}<span class="note">{total}</span>{/if}
    </span>
    <span class="note status">{note}</span>
  {/snippet}
  <li>
    {#if onclick}
      <button class="row" aria-haspopup="dialog" {onclick}>{@render content()}<Icon src={dots} /></button>
    {:else}
      <div class="row">{@render content()}</div>
    {/if}
  </li>
{/snippet}

<h2 class="caption">{t('room.seats', { count: seats.length, max: seatRange(variant).max })}</h2>
<ul class="panel" aria-label={t('room.players')}>
  {#each seats as seat, at (at)}
    {@render person(
      seat,
      status(seat),
      games ? t('seat.total', { total: signed(seat.total), count: seat.wins }) : '',
      mayAct(seat) ? () => (picked = { seat: seat.name }) : undefined,
    )}
  {/each}
  {#if !room.playing && room.hasFreeSeat}
    <li class="row">
      <span class="free"></span><span class="grow soft">{t('seat.free')}</span>
      {#if you.host}<button class="link" onclick={() => (adding = 'bot')}>
          <Icon src={plus} />{t('room.add_bot')}
        </button>{/if}
    </li>
    <li>
      <button class="row link" onclick={() => (adding = 'seat')}>
        <span class="plus"><Icon src={plus} /></span>{t('room.add_seat')}
      </button>
    </li>
  {/if}
</ul>

{#if watchers.length}
  <h2 class="caption">{t('room.watchers')}</h2>
  <ul class="panel" aria-label={t('room.watchers')}>
    {#each watchers as watcher (watcher.player_id)}
      {const note = $derived(role(watcher.player_id))}
      {@render person(
        watcher,
        note ? t(note) : '',
        '',
        you.host || watcher.player_id === you.player_id
          ? () => (picked = { watcher: watcher.player_id })
          : undefined,
      )}
    {/each}
  </ul>
{/if}

{#if adding === 'bot'}
  <Lazy load={() => import('./BotSheet.svelte')}>
    {#snippet children(Sheet)}<Sheet {room} {onclose} />{/snippet}
  </Lazy>
{:else if adding === 'seat'}
  <Lazy load={() => import('./AddSeatSheet.svelte')}>
    {#snippet children(Sheet)}<Sheet {room} {onclose} />{/snippet}
  </Lazy>
{:else if picked}
  <Lazy load={() => import('./PersonSheet.svelte')}>
    {#snippet children(Sheet)}{#if picked}<Sheet {room} {picked} {onclose} />{/if}{/snippet}
  </Lazy>
{/if}

<style>
  .status {
    max-width: 40%;
    text-align: end;
  }
  .free,
  .plus {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.3rem;
  }
  .free {
    height: 2.3rem;
    border: 2px dashed var(--ink-soft);
    border-radius: 50%;
    opacity: 0.7;
  }
  .soft {
    color: var(--ink-soft);
  }
  .row.link {
    color: var(--link);
  }
  li.row {
    padding-block: 0.2rem;
  }
</style>
