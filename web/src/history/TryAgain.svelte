<!-- @component A reviewed position on the real table. The answer is shown only when it is asked for. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import caret from '~icons/caret-left-bold';
  import { t } from '../i18n';
  import type { BetterPlay, Match, Move } from '../protocol';
  import { LocalSession } from '../table/local.svelte';
  import Table from '../table/Table.svelte';
  import { without, type Tiles } from '../table/tiles';
  import Icon from '../ui/Icon.svelte';

  interface Props {
    match: Match;
    play: BetterPlay;
    name: string;
  }
  let { match, play, name }: Props = $props();

  const start = untrack(() => ({ ...play, name, options: match.options }));
  const count = start.tiles.length;
  /** How many tiles the last try laid. */
  let laid = $state<number>();
  let revealed = $state(false);

  const session = new LocalSession(start, (move: Move) => {
    const table = move.kind === 'play' ? move.table : start.table;
    if (revealed || laid === count) return reset();
    laid = laidOn(table).length;
    if (laid < count) session.show(start);
    else show(table);
  });

  const laidOn = (table: readonly Tiles[]) => without(table.flat(), start.table.flat());

  const show = (table: readonly Tiles[]) =>
    session.show({ ...start, opened: true, table, rack: without(start.rack, laidOn(table)) });

  function reveal() {
    revealed = true;
    show(start.best);
  }

  function reset() {
    [revealed, laid] = [false, undefined];
    session.show(start);
  }

  const words = $derived.by(() => {
    if (revealed) return t('history.try.answer', { count });
    if (laid === count) return t('history.try.found');
    if (laid !== undefined) return t('history.try.not_yet', { laid, count });
    return count === start.rack.length ? t('history.try.go_out') : t('history.try.lay', { count });
  });
</script>

<div class="screen">
  <header>
    <a class="round" href="matches/{match.id}" aria-label={t('common.back')}><Icon src={caret} /></a>
    <p class="grow" role="status">{words}</p>
    {#if revealed || laid === count}
      <button class="button small" onclick={reset}>{t('history.review.try')}</button>
    {:else}
      <button class="button small" onclick={reveal}>{t('history.try.reveal')}</button>
    {/if}
  </header>
  <div><Table {session} /></div>
</div>

<style>
  .screen {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
  }
  header {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding: 0.3rem 0.6rem 0.3rem 0.2rem;
    font-weight: 900;
    line-height: 1.15;
  }
</style>
