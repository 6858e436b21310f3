<script lang="ts">
  import check from '~icons/check-bold';
  import link from '~icons/link-bold';
  import { t } from '../i18n';
  import Icon from './Icon.svelte';

  let { text, label }: { text: string; label: string } = $props();

  let button: HTMLButtonElement;
  let outcome = $state<'copied' | 'failed'>();

  /** Over plain http there is no `navigator.clipboard`, but copying a selection still works. */
  function copySelection() {
    const field = Object.assign(document.createElement('textarea'), {
      value: text,
      readOnly: true,
      className: 'sr-only',
    });
    // Beside the button, since a modal dialog makes all else inert.
    button.parentElement?.append(field);
    field.select();
    field.setSelectionRange(0, text.length);
    const copied = document.execCommand('copy');
    field.remove();
    button.focus();
    return copied;
  }

  async function copy() {
    const copied = navigator.clipboard
      ? await navigator.clipboard.writeText(text).then(() => true, copySelection)
      : copySelection();
    outcome = copied ? 'copied' : 'failed';
    if (copied) setTimeout(() => (outcome = undefined), 2500);
  }
</script>

<button bind:this={button} type="button" class="button" onclick={copy}>
  <Icon src={outcome === 'copied' ? check : link} />
  <span aria-live="polite">{outcome === 'copied' ? t('common.copied') : label}</span>
</button>
{#if outcome === 'failed'}
  <input
    class="input"
    readonly
    value={text}
    aria-label={label}
    onfocus={(event) => event.currentTarget.select()}
  />
{/if}
