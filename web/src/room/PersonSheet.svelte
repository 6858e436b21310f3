<!-- @component What this player may do about one seat or spectator. -->
<script lang="ts">
  import down from '~icons/arrow-down-bold';
  import newTab from '~icons/arrow-square-out-bold';
  import up from '~icons/arrow-up-bold';
  import chair from '~icons/chair-bold';
  import crown from '~icons/crown-simple-bold';
  import eye from '~icons/eye-bold';
  import pencil from '~icons/pencil-simple-bold';
  import robot from '~icons/robot-bold';
  import remove from '~icons/user-minus-bold';
  import { isChildrens } from '../app/games';
  import { t } from '../i18n';
  import ProfileSheet from '../me/ProfileSheet.svelte';
  import type { ClientMessage } from '../protocol';
  import Action from '../ui/Action.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import RenameSheet from './RenameSheet.svelte';
  import type { Room } from './room.svelte';

  interface Props {
    room: Room;
    picked: { seat: string } | { watcher: string };
    onclose: () => void;
  }
  let { room, picked, onclose }: Props = $props();

  const { seats, watchers, variant, code } = $derived(room.view.room);
  const you = $derived(room.view.you);
  const at = $derived(seats.findIndex(({ name }) => 'seat' in picked && name === picked.seat));
  const seat = $derived(seats[at]);
  const person = $derived(
    seat ?? watchers.find(({ player_id }) => 'watcher' in picked && player_id === picked.watcher),
  );
  const isMe = $derived(person?.player_id === you.player_id);
  const mine = $derived(you.seats.includes(at));
  let renaming = $state(false);

  $effect(() => void (person || onclose()));

  function send(message: ClientMessage) {
    void room.ask(message);
    onclose();
  }

  function swapWith(other: number) {
    void room.ask({ type: 'reorder', order: seats.map((_, n) => (n === at ? other : n === other ? at : n)) });
  }
</script>

{#if renaming && isMe}
  <ProfileSheet {onclose} />
{:else if renaming && seat}
  <RenameSheet {room} seat={at} {onclose} />
{:else if person}
  {const { name, player_id } = $derived(person)}
  <Sheet title={t('seat.title', { name })} {onclose}>
    {#if seat?.bot}<p class="note">
        {t(`bot.${seat.bot}.${isChildrens(variant) ? 'childrens' : 'classic'}`)}
      </p>{/if}
    <div class="panel">
      {#if isMe || (mine && !room.playing)}
        <Action icon={pencil} label={t('seat.rename')} onclick={() => (renaming = true)} />
      {/if}
      {#if mine && !isMe && !room.pinned}
        <Action
          icon={newTab}
          label={t('seat.add_tab')}
          href="r/{code}?seat={at}"
          target="_blank"
          onclick={() => room.setTabbed(name, true)}
        />
      {/if}
      {#if seat && you.host && !room.playing}
        {#if at > 0}<Action icon={up} label={t('seat.up')} onclick={() => swapWith(at - 1)} />{/if}
        {#if at < seats.length - 1}<Action
            icon={down}
            label={t('seat.down')}
            onclick={() => swapWith(at + 1)}
          />{/if}
      {/if}
      {#if seat && room.playing && !mine}
        {#if seat.absent && !seat.stand_in}
          <Action
            icon={robot}
            label={t('notice.stand_in')}
            note={t('seat.stand_in.note', { name })}
            onclick={() => send({ type: 'stand_in', seat: at })}
          />
        {/if}
        {#if you.host && (seat.absent || seat.stand_in)}
          {#each watchers as watcher (watcher.player_id)}
            <Action
              icon={chair}
              label={t('seat.give', { name: watcher.name })}
              confirm={t('seat.give.confirm')}
              onclick={() => send({ type: 'give_seat', seat: at, player_id: watcher.player_id })}
            />
          {/each}
        {/if}
      {/if}
      {#if !seat && you.host && room.playing}
        {#each seats as other, n (n)}
          {#if player_id && (other.absent || other.stand_in)}
            <Action
              icon={chair}
              label={t('seat.give_from', { name: other.name })}
              confirm={t('seat.give.confirm')}
              onclick={() => send({ type: 'give_seat', seat: n, player_id })}
            />
          {/if}
        {/each}
      {/if}
      {#if mine}
        <Action
          icon={isMe ? eye : remove}
          label={t(isMe ? 'seat.stand' : 'seat.remove')}
          confirm={room.playing ? t('seat.stand.confirm') : undefined}
          onclick={() => send({ type: 'stand', seat: at })}
        />
      {:else if you.host && player_id && !isMe}
        {#if !seat || seat.connected}<Action
            icon={crown}
            label={t('seat.hand_over')}
            onclick={() => send({ type: 'hand_over', player_id })}
          />{/if}
        <Action
          icon={remove}
          label={t('seat.remove')}
          confirm={t('seat.remove.confirm', { name })}
          onclick={() => send({ type: 'remove_player', player_id })}
        />
      {:else if you.host && seat && !(room.playing && seat.bot)}
        <Action
          icon={remove}
          label={t('seat.remove')}
          confirm={room.playing ? t('seat.stand.confirm') : undefined}
          onclick={() => send({ type: 'remove_seat', seat: at })}
        />
      {/if}
    </div>
  </Sheet>
{/if}

<style>
  p {
    margin: 0 0.2rem 0.8rem;
  }
  .panel:not(:has(*)) {
    display: none;
  }
</style>
