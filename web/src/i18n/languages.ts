import { useCatalogue, type Catalogue } from './catalogue.svelte';
import { pickLanguage } from './format';

const urls = import.meta.glob<string>('./*.json', { query: '?url', import: 'default', eager: true });

/** One for each catalogue in this folder. */
export const languages = Object.keys(urls).map((path) => path.slice('./'.length, -'.json'.length));

/** A language's name in that language. */
export function languageName(language: string): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}

/** Fetches the chosen language, or else the browser's, and puts it to use. */
export async function loadLanguage(chosen: string | null): Promise<void> {
  const language = pickLanguage([chosen ?? '', ...navigator.languages], languages);
  const response = await fetch(urls[`./${language}.json`] ?? '');
  useCatalogue(language, (await response.json()) as Catalogue);
  document.documentElement.lang = language;
}
