import { useCatalogue, type Catalogue } from './catalogue.svelte';
import { pickLanguage } from './format';

const files = Object.entries(
  import.meta.glob<string>('./**/*.json', { query: '?url', import: 'default', eager: true }),
).map(([path, url]) => ({ language: path.split(/[/.]/)[2] ?? '', url }));

/** One for each catalogue in this folder. */
export const languages = [...new Set(files.map((file) => file.language))];

/** A language's name in that language. */
export function languageName(language: string): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}

/** Fetches the chosen language, or else the browser's, and puts it to use. */
export async function loadLanguage(chosen: string | null): Promise<void> {
  const language = pickLanguage([chosen ?? '', ...navigator.languages], languages);
  const parts = files
    .filter((file) => file.language === language)
    .map(async ({ url }) => (await (await fetch(url)).json()) as Catalogue);
  useCatalogue(language, Object.assign({}, ...(await Promise.all(parts))));
  document.documentElement.lang = language;
}
