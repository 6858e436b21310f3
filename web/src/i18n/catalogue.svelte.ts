import type english from './en.json';
import { format, type Message, type Values } from './format';

export type Key = keyof typeof english;
export type Catalogue = Readonly<Record<string, Message>>;

let current = $state.raw<{ language: string; messages: Catalogue }>({ language: 'en', messages: {} });

export function useCatalogue(language: string, messages: Catalogue): void {
  current = { language, messages };
}

/** The language in use, as a tag for `Intl`. Reactive. */
export const language = (): string => current.language;

/** The message in the language in use, with each `{name}` filled in. Reactive. */
export const t = (key: Key, values: Values = {}): string =>
  format(current.messages[key] ?? key, values, current.language);

const isKey = (key: string): key is Key => key in current.messages;

/** A refusal or an error, from the socket or from REST. */
export interface Failure {
  code: string;
  message?: string;
  details?: unknown;
}

/** Says a failure by its `code` and `details`. A code that we do not know keeps the server's words. */
export function explain({ code, message, details }: Failure): string {
  const key = `error.${code}`;
  if (!isKey(key)) return message || t('error.unknown');
  const values = Object.entries(details ?? {}).map(([name, value]) => [
    name,
    typeof value === 'number' ? value : String(value),
  ]);
  return t(key, Object.fromEntries(values));
}
