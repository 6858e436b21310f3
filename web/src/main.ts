import { mount } from 'svelte';
import App from './App.svelte';
import { startRouter } from './app/router.svelte';
import { settings } from './app/settings.svelte';
import { loadLanguage } from './i18n/languages';
import './look/index.css';

startRouter();
void loadLanguage(settings.language).then(() => mount(App, { target: document.body }));
