<!-- @component Shows a component whose script is fetched on first use. -->
<script lang="ts" generics="Loaded">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n';

  interface Props {
    load: () => Promise<{ default: Loaded }>;
    children: Snippet<[Loaded]>;
  }
  let { load, children }: Props = $props();
</script>

{#await load() then loaded}
  {@render children(loaded.default)}
{:catch}
  <!-- The script is out of reach, or gone with an upgrade; a browser asks for it again only after a reload. -->
  <p role="alert">
    {t('error.offline')}
    <button class="link" onclick={() => location.reload()}>{t('common.retry')}</button>
  </p>
{/await}
