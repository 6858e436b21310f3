<script lang="ts">
  import { route } from './app/router.svelte';
  import { settings } from './app/settings.svelte';
  import Lazy from './ui/Lazy.svelte';

  const [page, id = ''] = $derived(route.path.split('/'));

  $effect(() => void document.documentElement.classList.toggle('large', settings.large));
</script>

{#key route.path}
  {#if page === 'rules'}
    <Lazy load={() => import('./rules/RulesPage.svelte')}>
      {#snippet children(Rules)}<Rules variant={id || 'classic'} />{/snippet}
    </Lazy>
  {:else if page === 'learn'}
    <Lazy load={() => import('./lesson/Lesson.svelte')}>{#snippet children(Lesson)}<Lesson />{/snippet}</Lazy>
  {:else if page === 'history'}
    <Lazy load={() => import('./history/HistoryPage.svelte')}>
      {#snippet children(History)}<History />{/snippet}
    </Lazy>
  {:else if page === 'leaderboard'}
    <Lazy load={() => import('./history/LeaderboardPage.svelte')}>
      {#snippet children(Leaderboard)}<Leaderboard />{/snippet}
    </Lazy>
  {:else if page === 'players'}
    <Lazy load={() => import('./history/PlayerPage.svelte')}>
      {#snippet children(Player)}<Player {id} />{/snippet}
    </Lazy>
  {:else if page === 'matches'}
    <Lazy load={() => import('./history/MatchPage.svelte')}>
      {#snippet children(Match)}<Match {id} />{/snippet}
    </Lazy>
  {/if}
{/key}
