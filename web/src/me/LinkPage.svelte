<!-- @component Redeems a device or recovery link. It waits for a tap: a chat's preview must not use the link up. -->
<script lang="ts">
  import { readCode } from '../app/code';
  import { me } from '../app/me.svelte';
  import { navigate, route } from '../app/router.svelte';
  import { report } from '../app/toast.svelte';
  import { t } from '../i18n';
  import { api, ApiError, failureOf } from '../net/api';
  import Message from '../ui/Message.svelte';

  let spent = $state(!location.hash);
  let busy = $state(false);

  async function redeem() {
    busy = true;
    try {
      await api('links/redeem', 'POST', { secret: location.hash.slice(1) });
      await me.load();
      const room = readCode(route.query.get('room') ?? '');
      navigate(room ? `r/${room}` : './', { replace: true });
    } catch (error) {
      spent = error instanceof ApiError && [400, 404, 410, 422].includes(error.status);
      if (!spent) report(failureOf(error));
    }
    busy = false;
  }
</script>

<svelte:window onhashchange={() => (spent = !location.hash)} />

{#if spent}
  <Message title={t('link.title')} text={t('link.spent')} />
{:else}
  <Message
    title={t('link.title')}
    text={me.player ? t('link.replace', { name: me.player.name }) : t('link.text')}
  >
    <button class="button gold big" disabled={busy} onclick={redeem}>{t('link.continue')}</button>
  </Message>
{/if}
