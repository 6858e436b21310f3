export { explain, language, t, type Failure, type Key } from './catalogue.svelte';
