<script lang="ts">
  import { isChildrens } from '../app/games';
  import { t } from '../i18n';
  import type { Level } from '../protocol';
  import Avatar from '../ui/Avatar.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import type { Room } from './room.svelte';

  let { room, onclose }: { room: Room; onclose: () => void } = $props();

  const levels = ['easy', 'medium', 'hard'] as const;
  const kind = $derived(isChildrens(room.view.room.variant) ? 'childrens' : 'classic');

  function add(level: Level) {
    void room.ask({ type: 'add_bot', level });
    onclose();
  }
</script>

<Sheet title={t('room.add_bot')} {onclose}>
  <div class="panel">
    {#each levels as level (level)}
      <button class="row" onclick={() => add(level)}>
        <Avatar of={{ bot: level }} />
        <span class="grow">{t(`bot.${level}`)} <span class="note">{t(`bot.${level}.${kind}`)}</span></span>
      </button>
    {/each}
  </div>
</Sheet>
