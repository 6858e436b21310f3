<!-- @component What the solver makes of a classic match, for one player at a time. -->
<script lang="ts">
  import { me } from '../app/me.svelte';
  import { t } from '../i18n';
  import type { Match, Review, ReviewedTurn } from '../protocol';
  import Choice from '../ui/Choice.svelte';
  import ReviewChart from './ReviewChart.svelte';

  interface Props {
    match: Match;
    review: Review;
    /** Left out: one's own, or else the first. */
    seat?: number;
    /** The moves made so far in the replay. */
    step: number;
    /** Brings the replay into sight. */
    onshow: () => void;
  }
  let { match, review, seat = $bindable(), step = $bindable(), onshow }: Props = $props();

  const MOMENTS = 3;

  const own = $derived(match.players.find(({ player_id }) => player_id && player_id === me.player?.id));
  const player = $derived(match.players[seat ?? own?.seat ?? 0]);
  const turns = $derived(review.turns.filter((turn) => turn.seat === player?.seat));
  const missed = $derived(turns.filter(({ better }) => better));

  const picked = $derived(turns.find(({ index }) => index === step));
  /** The turns that mattered most: the first ways out, then the most tiles left lying. */
  const moments = $derived([
    ...missed.filter(({ could_go_out }) => could_go_out).slice(0, MOMENTS),
    ...missed
      .filter(({ could_go_out }) => !could_go_out)
      .sort((a, b) => b.possible - b.laid - (a.possible - a.laid))
      .slice(0, MOMENTS),
  ]);

  function show({ index }: ReviewedTurn) {
    step = index;
    onshow();
  }

  function verdict({ could_go_out, laid, possible }: ReviewedTurn) {
    if (!could_go_out) return t('history.review.more', { laid, count: possible });
    return player === own
      ? t('history.review.you_out')
      : t('history.review.out', { name: player?.name ?? '' });
  }
</script>

{#snippet moment(turn: ReviewedTurn)}
  <div class={['row', { picked: turn === picked }]}>
    <button class="grow" onclick={() => show(turn)}>
      {verdict(turn)}
      <span class="note">{t('history.review.move', { move: turn.index + 1 })}</span>
    </button>
    {#if turn.better}
      <a class={['button small', { gold: turn.could_go_out }]} href="matches/{match.id}?try={turn.index + 1}">
        {t('history.review.try')}
      </a>
    {/if}
  </div>
{/snippet}

<div class="stack">
  <Choice
    label={t('history.review.whose')}
    options={match.players.map(({ seat, name }) => ({ value: seat, label: name }))}
    value={player?.seat}
    onchange={(picked) => (seat = picked)}
  />
  <div class="panel">
    <p class="row">
      {t('history.review.summary', {
        count: turns.length,
        best: turns.length - missed.length,
      })}
    </p>
    <div class="chart"><ReviewChart {turns} {picked} onpick={({ index }) => (step = index)} /></div>
    {#if picked}{@render moment(picked)}{/if}
    {#each moments.filter((turn) => turn !== picked) as turn (turn.index)}{@render moment(turn)}{/each}
  </div>
  <p class="note">{t('history.review.caveat')}</p>
</div>

<style>
  .chart {
    padding: 0.4rem 0.6rem 0.7rem;
  }
  .grow {
    text-align: start;
  }
  .picked {
    background: var(--well);
  }
</style>
