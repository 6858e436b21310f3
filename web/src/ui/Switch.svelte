<!-- @component A panel's row that turns something on or off. -->
<script lang="ts">
  interface Props {
    label: string;
    note?: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
    disabled?: boolean;
  }
  let { label, note, checked, onchange, disabled = false }: Props = $props();
</script>

<button
  type="button"
  class="row"
  role="switch"
  aria-checked={checked}
  {disabled}
  onclick={() => onchange(!checked)}
>
  <span class="grow">
    {label}
    {#if note}<span class="note">{note}</span>{/if}
  </span>
  <span class="track"></span>
</button>

<style>
  .track {
    flex: none;
    width: 3.1rem;
    height: 1.8rem;
    padding: 0.2rem;
    border-radius: 1rem;
    background: #8d8371;
  }
  .track::after {
    content: '';
    display: block;
    width: 1.4rem;
    height: 1.4rem;
    border-radius: 50%;
    outline: 1px solid transparent;
    background: #fff;
    box-shadow: 0 1px 2px #0005;
    transition: transform var(--settle);
  }
  [aria-checked='true'] .track {
    background: var(--chosen);
  }
  [aria-checked='true'] .track::after {
    transform: translateX(1.3rem);
  }
  :disabled .track {
    opacity: 0.55;
  }
</style>
