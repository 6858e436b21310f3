<!-- @component One player's turns: the tiles laid, in front of the tiles that could have been. A tap or a slide picks one. -->
<script lang="ts">
  import flag from '~icons/flag-fill';
  import { t } from '../i18n';
  import type { ReviewedTurn } from '../protocol';
  import Icon from '../ui/Icon.svelte';

  interface Props {
    turns: readonly ReviewedTurn[];
    picked?: ReviewedTurn;
    onpick: (turn: ReviewedTurn) => void;
  }
  let { turns, picked, onpick }: Props = $props();

  let width = $state(0);
  const most = $derived(Math.max(4, ...turns.map(({ possible }) => possible)));
  const numbered = $derived(width / turns.length > 15);
  const shown = $derived(picked ?? turns.at(-1));
  const spoken = $derived(
    shown && t('history.review.bar', { move: shown.index + 1, laid: shown.laid, possible: shown.possible }),
  );

  function pick(at: number) {
    if (turns[at]) onpick(turns[at]);
  }
</script>

<div class="chart" bind:clientWidth={width} style:--turns={turns.length}>
  {#each turns as turn (turn.index)}
    <span class={['turn', { picked: turn === picked }]} aria-hidden="true">
      {#if turn.could_go_out}<Icon src={flag} />{/if}
      {(numbered || turn === picked || turn.possible === most) && turn.possible ? turn.possible : ''}
      <span class="possible" style:height="{(turn.possible / most) * 6}rem">
        <span class="laid" style:height="{(turn.laid / most) * 6}rem"></span>
      </span>
    </span>
  {/each}
  <!-- A slider lies unseen over the bars, which on a phone are too narrow to be buttons. -->
  <input
    type="range"
    max={turns.length - 1}
    value={shown ? turns.indexOf(shown) : 0}
    aria-label={t('history.review.chart')}
    aria-valuetext={spoken}
    oninput={({ currentTarget }) => pick(currentTarget.valueAsNumber)}
    onclick={({ currentTarget }) => pick(currentTarget.valueAsNumber)}
  />
</div>
<p class="legend note">
  <span><i class="laid"></i>{t('history.review.laid')}</span>
  <span><i class="possible"></i>{t('history.review.possible')}</span>
  <span><Icon src={flag} />{t('history.review.flag')}</span>
</p>

<style>
  .chart {
    position: relative;
    display: flex;
    height: 8.6rem;
    border-bottom: 2px solid var(--ink-soft);
  }
  .turn {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: flex-end;
    min-width: 0;
    border-radius: 0.4rem 0.4rem 0 0;
    font-size: 0.75rem;
    white-space: nowrap;
  }
  .picked {
    background: var(--well);
    box-shadow: 0 5px var(--gold);
  }
  input {
    position: absolute;
    inset: 0 calc(50% / var(--turns));
    width: calc(100% - 100% / var(--turns));
    height: 100%;
    margin: 0;
    background: none;
    cursor: pointer;
    appearance: none;
    touch-action: pan-y;
  }
  input::-webkit-slider-thumb {
    width: 1px;
    height: 8rem;
    opacity: 0;
    appearance: none;
  }
  input::-moz-range-thumb {
    width: 1px;
    opacity: 0;
  }
  .possible {
    display: flex;
    align-items: flex-end;
    width: min(78%, 1.8rem);
    overflow: hidden;
    border-radius: 3px 3px 0 0;
    background: repeating-linear-gradient(135deg, var(--gold-edge) 0 2px, var(--gold) 0 6px);
  }
  .laid {
    width: 100%;
    background: var(--link);
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.2rem 1rem;
    margin-top: 0.6rem;
  }
  .legend span {
    display: flex;
    align-items: center;
    gap: 0.35rem;
  }
  .legend i {
    width: 0.9rem;
    height: 0.9rem;
    border-radius: 3px;
  }
</style>
