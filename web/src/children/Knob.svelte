<!-- @component A round button with a picture. With `hold`, it takes a long press, which a child does not do by accident. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../ui/Icon.svelte';

  interface Props {
    label: string;
    icon?: string;
    gold?: boolean;
    glowing?: boolean;
    hold?: boolean;
    onpress: () => void;
    children?: Snippet;
  }
  let { label, icon, gold = false, glowing = false, hold = false, onpress, children }: Props = $props();

  const HOLD = 1000;
  let holding = $state(false);
  /** Counts the presses that were too short; each shows the label again. */
  let taps = $state(0);

  $effect(() => {
    if (!holding) return;
    const timer = setTimeout(() => ((holding = false), onpress()), HOLD);
    return () => clearTimeout(timer);
  });

  function onclick(event: MouseEvent) {
    // A key or a screen reader cannot hold, and is no accident.
    if (!hold || event.detail === 0) onpress();
  }
</script>

<button
  class={['knob', { gold, glowing, hold }]}
  aria-label={label}
  {onclick}
  onpointerdown={() => (holding = hold)}
  onpointerup={() => ((taps += Number(holding)), (holding = false))}
  onpointerleave={() => (holding = false)}
  onpointercancel={() => (holding = false)}
>
  {#if icon}<Icon src={icon} />{/if}
  {@render children?.()}
  {#if holding}
    <svg viewBox="0 0 20 20" aria-hidden="true">
      <circle cx="10" cy="10" r="9" pathLength="1" style:animation-duration="{HOLD}ms" />
    </svg>
  {/if}
  {#key taps}
    {#if taps}<span class="tip" aria-hidden="true">{label}</span>{/if}
  {/key}
</button>

<style>
  .knob {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: var(--knob, var(--unit));
    height: var(--knob, var(--unit));
    border-radius: 50%;
    font-size: calc(var(--knob, var(--unit)) * 0.42);
    color: #274a86;
    background: #fff;
    box-shadow:
      inset 0 -0.14em #dfe3ee,
      0 0.12em 0.2em #0003;
  }
  .hold {
    touch-action: none;
  }
  .gold {
    color: var(--on-gold);
    background: linear-gradient(#ffdf7e, var(--gold));
    box-shadow:
      inset 0 -0.16em var(--gold-edge),
      0 0 0 0.1em #fff,
      0 0.2em 0.3em #0004;
  }
  .glowing::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    box-shadow:
      0 0 0 0.2em var(--gold),
      0 0 0.6em 0.5em #fff0b3;
    animation: breathe 0.6s ease-in-out 8 alternate;
  }
  svg {
    position: absolute;
    inset: -22%;
    width: 144%;
    transform: rotate(-90deg);
    pointer-events: none;
  }
  circle {
    fill: none;
    stroke: var(--gold);
    stroke-width: 2;
    stroke-dasharray: 1;
    animation: fill linear;
  }
  .tip {
    position: absolute;
    top: 115%;
    left: 0;
    z-index: 30;
    padding: 0.3rem 0.6rem;
    border-radius: 0.6rem;
    font-size: 0.9rem;
    white-space: nowrap;
    color: #fff;
    background: #274a86;
    visibility: hidden;
    animation: tip 2.5s;
    pointer-events: none;
  }
  @keyframes fill {
    from {
      stroke-dashoffset: 1;
    }
  }
  @keyframes tip {
    from {
      visibility: visible;
    }
  }
  @keyframes breathe {
    to {
      transform: scale(1.12);
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .glowing::after {
      animation: none;
    }
  }
</style>
