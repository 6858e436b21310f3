import { mount } from 'svelte';
import App from './App.svelte';
import { me } from './app/me.svelte';
import { startRouter } from './app/router.svelte';
import { server } from './app/server.svelte';
import { settings } from './app/settings.svelte';
import { loadLanguage } from './i18n/languages';
import './look/index.css';

async function start() {
  // A failure to ask who we are shows once the visitor does something; without messages nothing can be shown.
  const asked = Promise.allSettled([me.load(), server.refresh()]);
  try {
    await loadLanguage(settings.language);
  } catch {
    return void setTimeout(() => location.reload(), 3000);
  }
  await asked;
  startRouter();
  mount(App, { target: document.body });
}

void start();
