<!-- @component The call at the end of a game, spelt in tiles. -->
<script lang="ts">
  import { COLOURS } from './tiles';

  let { word, caption }: { word: string; caption: string } = $props();

  const colours = Object.values(COLOURS);
</script>

<div class="finale" aria-hidden="true">
  <div>
    {#each [...word] as letter, index (index)}
      <span class="tile {colours[index % colours.length]}" style:--delay="{index * 60}ms">{letter}</span>
    {/each}
  </div>
  <p>{caption}</p>
</div>

<style>
  .finale {
    --w: min(9.6vw, 5.5rem);
    position: absolute;
    z-index: 10;
    inset: 0;
    display: grid;
    place-content: center;
    gap: 1rem;
    font-size: 1.6rem;
    font-weight: 900;
    text-align: center;
    background: radial-gradient(closest-side, #061816dd 45%, #0000);
    pointer-events: none;
  }
  .finale > div {
    display: flex;
    justify-content: center;
    gap: 2px;
    text-transform: uppercase;
  }
  span {
    animation: land 0.5s var(--delay) backwards cubic-bezier(0.2, 0.9, 0.3, 1.4);
  }
  @keyframes land {
    from {
      opacity: 0;
      transform: translateY(-120%) rotate(-20deg);
    }
  }
  @media (prefers-reduced-motion: reduce) {
    span {
      animation: none;
    }
  }
</style>
