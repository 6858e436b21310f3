<!-- @component One of a few values, side by side. It shows `value` alone, so a refused change does not stick. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    options: readonly { value: Value; label: string }[];
    value: Value;
    onchange: (value: Value) => void;
    disabled?: boolean;
  }
  let { label, options, value, onchange, disabled = false }: Props = $props();
</script>

<div class="choice" role="group" aria-label={label}>
  {#each options as option (option.value)}
    <button
      type="button"
      aria-pressed={option.value === value}
      {disabled}
      onclick={() => onchange(option.value)}
    >
      {option.label}
    </button>
  {/each}
</div>

<style>
  .choice {
    display: flex;
    flex-wrap: wrap;
    padding: 0.2rem;
    border-radius: 0.8rem;
    background: var(--well);
  }
  button {
    flex: auto;
    min-width: 2.4rem;
    overflow-wrap: anywhere;
    min-height: 2.3rem;
    padding: 0 0.6rem;
    border-radius: 0.6rem;
    font-size: 0.9rem;
    font-weight: 800;
    color: var(--ink-soft);
  }
  [aria-pressed='true'] {
    color: #fff;
    background: var(--chosen);
    box-shadow: inset 0 -2px #0004;
  }
  @media (forced-colors: active) {
    [aria-pressed='true'] {
      border: 2px solid;
    }
  }
</style>
