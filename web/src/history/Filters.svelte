<!-- @component The filters of the match listing. The game is always in sight, the others fold away. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import down from '~icons/caret-down-bold';
  import up from '~icons/caret-up-bold';
  import { variants } from '../app/games';
  import { t } from '../i18n';
  import Choice from '../ui/Choice.svelte';
  import Icon from '../ui/Icon.svelte';
  import PlayerFilter from './PlayerFilter.svelte';

  interface Props {
    filters: Record<string, string>;
    onchange: (change: Record<string, string>) => void;
  }
  let { filters, onchange }: Props = $props();

  const further = $derived(Object.keys(filters).filter((name) => name !== 'variant').length);
  let open = $state(untrack(() => further > 0));
  const games = $derived([
    { value: '', label: t('history.all') },
    ...variants.map((value) => ({ value, label: t(`game.${value}`) })),
  ]);
</script>

{#snippet field(name: 'label' | 'since' | 'until', type: string)}
  <label class="row">
    <span class="grow">{t(`history.filter.${name}`)}</span>
    <input
      class="input"
      {type}
      maxlength="40"
      max="9999-12-31"
      value={filters[name] ?? ''}
      onchange={({ currentTarget }) => onchange({ [name]: currentTarget.value.trim() })}
    />
  </label>
{/snippet}

<div class="panel">
  <div class="games">
    <Choice
      label={t('history.filter.variant')}
      options={games}
      value={filters.variant?.toLowerCase() ?? ''}
      onchange={(variant) => onchange({ variant })}
    />
  </div>
  <button class="row" aria-expanded={open} onclick={() => (open = !open)}>
    <span class="grow">{t('history.filter.more')} {further ? `(${further})` : ''}</span>
    <Icon src={open ? up : down} />
  </button>
  {#if open}
    {#each ['player', 'host'] as const as name (name)}
      <PlayerFilter
        label={t(`history.filter.${name}`)}
        id={filters[name]}
        onchange={(id) => onchange({ [name]: id })}
      />
    {/each}
    {@render field('label', 'search')}
    {@render field('since', 'date')}
    {@render field('until', 'date')}
  {/if}
</div>

<style>
  .games {
    padding: 0.5rem;
  }
  .input {
    width: 11.5rem;
  }
</style>
