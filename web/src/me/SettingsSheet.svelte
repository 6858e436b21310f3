<script lang="ts">
  import { t } from '../i18n';
  import Sheet from '../ui/Sheet.svelte';
  import Settings from './Settings.svelte';

  let { onclose }: { onclose: () => void } = $props();
</script>

<Sheet title={t('settings.title')} {onclose}><Settings /></Sheet>
