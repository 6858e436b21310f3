<!-- @component A page that has one thing to say, such as that there is no such room. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import owl from '~pictures/owl';
  import { t } from '../i18n';
  import Page from './Page.svelte';

  let { title, text, children }: { title: string; text: string; children?: Snippet } = $props();
</script>

<Page {title}>
  <div class="stack">
    <img src={owl} alt="" />
    <p>{text}</p>
    {@render children?.()}
    <a class={['button', { gold: !children }]} href="./">{t('common.home')}</a>
  </div>
</Page>

<style>
  .stack {
    max-width: 24rem;
    margin: 2rem auto;
  }
  img {
    align-self: center;
    width: 6rem;
    height: 6rem;
  }
  p {
    margin-bottom: 0.75rem;
    font-size: 1.1rem;
    text-align: center;
  }
</style>
