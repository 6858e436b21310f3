<!-- @component The public rooms, or with `mine` this player's, kept up to date while the page is in sight. -->
<script lang="ts">
  import { me } from '../app/me.svelte';
  import { makePublicRoom, makeRoom } from '../app/start';
  import { explain, t, type Failure } from '../i18n';
  import { api, failureOf } from '../net/api';
  import type { Page as Listing, RoomSummary } from '../protocol';
  import Page from '../ui/Page.svelte';
  import RoomList from './RoomList.svelte';

  let { mine }: { mine: boolean } = $props();

  const REFRESH = 3000;
  let rooms = $state.raw<RoomSummary[]>();
  let more = $state(false);
  let failure = $state.raw<Failure>();
  let pages = $state(1);

  async function fetchPages(count: number) {
    const items: RoomSummary[] = [];
    let cursor: string | null = mine && !me.player ? null : '';
    for (let page = 0; page < count && cursor !== null; page++) {
      const listing: Listing<RoomSummary> = await api(
        `${mine ? 'me/' : ''}rooms${cursor && `?cursor=${cursor}`}`,
      );
      // A room that changes between two requests can be on both pages.
      items.push(...listing.items.filter((room) => !items.some(({ code }) => code === room.code)));
      cursor = listing.next_cursor;
    }
    return { items, cursor };
  }

  $effect(() => {
    const count = pages;
    let timer: ReturnType<typeof setTimeout>;
    let stopped = false;
    async function refresh() {
      try {
        if (!document.hidden) {
          const { items, cursor } = await fetchPages(count);
          if (!stopped) [rooms, more, failure] = [items, cursor !== null, undefined];
        }
      } catch (error) {
        failure = failureOf(error);
      }
      if (!stopped) timer = setTimeout(refresh, REFRESH);
    }
    void refresh();
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  });
</script>

<Page title={t(mine ? 'lobby.mine' : 'lobby.open')}>
  <div class="stack">
    {#if failure}<p class="problem" role="alert">{explain(failure)}</p>{/if}
    {#if rooms?.length}
      <RoomList {rooms} open={!mine} />
    {:else if rooms}
      <p class="empty">{t(mine ? 'lobby.mine.none' : 'lobby.open.none')}</p>
    {/if}
    {#if more}<button class="button" onclick={() => pages++}>{t('lobby.more')}</button>{/if}
    {#if mine}
      <button class="button gold" onclick={() => makeRoom('classic')}>{t('home.friends')}</button>
      {#if me.player}<p class="links">
          <a class="link" href="players/{me.player.id}">{t('me.matches')}</a>
        </p>{/if}
    {:else}
      <button class={['button', { gold: !rooms?.length }]} onclick={makePublicRoom}>{t('lobby.make')}</button>
    {/if}
  </div>
</Page>

<style>
  .stack {
    gap: 1.1rem;
    margin-top: 0.6rem;
  }
  .empty {
    margin: 2rem 1rem 1rem;
    font-size: 1.1rem;
    text-align: center;
  }
</style>
