<script lang="ts">
  import download from '~icons/download-simple-bold';
  import { navigate, route } from '../app/router.svelte';
  import { t } from '../i18n';
  import type { Standing } from '../protocol';
  import Choice from '../ui/Choice.svelte';
  import Icon from '../ui/Icon.svelte';
  import Page from '../ui/Page.svelte';
  import Filters from './Filters.svelte';
  import Listing from './Listing.svelte';
  import { withQuery } from './load.svelte';
  import Matches from './Matches.svelte';
  import PersonRow from './PersonRow.svelte';
  import Sections from './Sections.svelte';
  import { signed } from './words';

  const FILTERS = ['variant', 'player', 'host', 'label', 'since', 'until'];

  // The address holds the filters, so that a club can pass its season around.
  const filters = $derived(
    Object.fromEntries([...route.query].filter(([name, value]) => value && FILTERS.includes(name))),
  );
  const view = $derived(route.query.get('view') === 'standings' ? 'standings' : 'matches');

  const change = (values: Record<string, string>) =>
    navigate(withQuery('history', { ...Object.fromEntries(route.query), ...values }), { replace: true });
</script>

<Page title={t('history.title')}>
  {#snippet hero()}<Sections />{/snippet}
  <Filters {filters} onchange={change} />
  <div class="views">
    <Choice
      label={t('history.show')}
      options={(['matches', 'standings'] as const).map((value) => ({ value, label: t(`history.${value}`) }))}
      value={view}
      onchange={(view) => change({ view })}
    />
    <a class="button small" href={withQuery(`api/v1/${view}.csv`, filters)} download>
      <Icon src={download} />{t('history.csv')}
    </a>
  </div>
  {#if view === 'matches'}
    <Matches query={filters} />
  {:else}
    <Listing
      path="standings"
      query={filters}
      label={t('history.standings')}
      empty={t('history.no_standings')}
    >
      {#snippet row(standing: Standing)}
        <PersonRow
          id={standing.player_id}
          person={standing}
          note="{t('history.games', { count: standing.games })} · {t('history.score', {
            score: signed(standing.score),
          })}"
          figure={String(standing.wins)}
          unit={t('history.won')}
        />
      {/snippet}
    </Listing>
  {/if}
</Page>

<style>
  .views {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    margin: 1.3rem 0 0.8rem;
  }
</style>
