import { useCatalogue } from './catalogue.svelte';
import english from './en.json';

useCatalogue('en', english);
