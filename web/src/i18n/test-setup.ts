import { useCatalogue } from './catalogue.svelte';

const english = import.meta.glob(['./en.json', './en/*.json'], { import: 'default', eager: true });

useCatalogue('en', Object.assign({}, ...Object.values(english)));
