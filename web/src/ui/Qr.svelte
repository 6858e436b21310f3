<!-- @component A QR code on an ivory tile, as wide as its parent. -->
<script lang="ts">
  import { encode } from 'uqr';

  let { text, label }: { text: string; label: string } = $props();

  const { size, data } = $derived(encode(text, { ecc: 'L', border: 0 }));
  const path = $derived(
    data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg viewBox="-3 -3 {size + 6} {size + 7}" role="img" aria-label={label} data-link={text}>
  <path d={path} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 10%;
    background: #fffef8;
    box-shadow:
      inset 0 -4px var(--ivory-edge),
      0 2px 6px #0005;
  }
  path {
    fill: #0b3d35;
    shape-rendering: crispEdges;
  }
</style>
