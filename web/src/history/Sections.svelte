<!-- @component The links between the history's pages. -->
<script lang="ts">
  import { me } from '../app/me.svelte';
  import { route } from '../app/router.svelte';
  import { t } from '../i18n';
  import Tabs from '../ui/Tabs.svelte';

  const links = $derived(
    [
      { href: 'history', label: t('history.title') },
      { href: 'leaderboard', label: t('history.leaderboard') },
      ...(me.player ? [{ href: `players/${me.player.id}`, label: t('history.my_page') }] : []),
    ].map((link) => ({ ...link, current: link.href === route.path })),
  );
</script>

<Tabs label={t('history.sections')} {links} />
