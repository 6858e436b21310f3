<!-- @component Links to a few sibling pages, on a page's felt head. -->
<script lang="ts">
  interface Props {
    label: string;
    links: readonly { href: string; label: string; current: boolean }[];
  }
  let { label, links }: Props = $props();
</script>

<nav aria-label={label}>
  {#each links as { href, label, current } (href)}
    <a {href} aria-current={current ? 'page' : undefined}>{label}</a>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3rem;
  }
  a {
    display: grid;
    place-items: center;
    min-height: 2.5rem;
    padding: 0 clamp(0.45rem, 2vw, 1rem);
    border-radius: 0.8rem;
    font-size: clamp(0.82rem, 3.4vw, 1rem);
    font-weight: 800;
    text-decoration: none;
    color: var(--on-felt);
    background: #0004;
  }
  [aria-current] {
    color: #2b2118;
    background: var(--ivory);
    box-shadow: inset 0 -3px var(--ivory-edge);
  }
</style>
