<!-- @component An icon from `~icons/NAME`, in the size and colour of the text around it. -->
<script lang="ts">
  let { src }: { src: string } = $props();
</script>

<span class="icon" style:--icon={`url("${src}")`}></span>

<style>
  .icon {
    display: inline-block;
    flex: none;
    width: 1.2em;
    height: 1.2em;
    vertical-align: -0.22em;
    background: currentColor;
    mask: var(--icon) center / contain no-repeat;
  }
  @media (forced-colors: active) {
    .icon {
      forced-color-adjust: none;
      background: CanvasText;
    }
  }
</style>
