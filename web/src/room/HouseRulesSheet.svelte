<script lang="ts">
  import { t } from '../i18n';
  import Sheet from '../ui/Sheet.svelte';
  import Switch from '../ui/Switch.svelte';
  import ChoiceRow from './ChoiceRow.svelte';
  import type { Room } from './room.svelte';
  import { duration } from './words';

  let { room, onclose }: { room: Room; onclose: () => void } = $props();

  const { options, seats } = $derived(room.view.room);
  const disabled = $derived(!room.view.you.host);
  const switches = ['hints', 'manipulation', 'opening_then_play'] as const;
</script>

<Sheet title={t('options.more')} {onclose}>
  <div class="panel">
    {#each switches as option (option)}
      <Switch
        label={t(`options.${option}`)}
        note={t(`options.${option}.note`)}
        checked={options[option]}
        onchange={(on) => room.setOptions({ [option]: on })}
        {disabled}
      />
    {/each}
    <ChoiceRow
      label={t('options.clock')}
      values={[null, 30, 60, 120, 300, 3600, 86_400, 259_200, 604_800]}
      value={options.turn_seconds}
      name={(seconds) => (seconds ? duration(seconds) : t('options.off'))}
      onchange={(turn_seconds) => room.setOptions({ turn_seconds })}
      {disabled}
    />
    <ChoiceRow
      label={t('options.opening_points')}
      values={[0, 10, 20, 25, 30, 40, 50, 60]}
      value={options.opening_points}
      onchange={(opening_points) => room.setOptions({ opening_points })}
      {disabled}
    />
    <ChoiceRow
      label={t('options.joker_penalty')}
      values={[0, 25, 30, 50, 100]}
      value={options.joker_penalty}
      onchange={(joker_penalty) => room.setOptions({ joker_penalty })}
      {disabled}
    />
    <ChoiceRow
      label={t('options.blocked_scoring')}
      note={t(`options.blocked_scoring.${options.blocked_scoring}.note`)}
      values={['total', 'difference'] as const}
      value={options.blocked_scoring}
      name={(way) => t(`options.blocked_scoring.${way}`)}
      onchange={(blocked_scoring) => room.setOptions({ blocked_scoring })}
      {disabled}
    />
    <ChoiceRow
      label={t('options.box')}
      note={t('options.box.note')}
      values={['standard', 'large'] as const}
      value={options.box}
      name={(box) => t(`options.box.${box}`)}
      onchange={(box) => room.setOptions({ box })}
      disabled={disabled || seats.length > 4}
    />
  </div>
</Sheet>
