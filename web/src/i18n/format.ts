/** A message, or its forms by CLDR plural category, chosen by the value `count`. */
export type Message = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

export type Values = Readonly<Record<string, string | number>>;

/** Right-to-left scripts, and the marks that set a direction. */
const mayReorder =
  /[\u0590-\u08ff\u200e\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** What `<bdi>` does, for plain text: a right-to-left name cannot reorder the sentence around it. */
export const isolate = (text: string): string =>
  mayReorder.test(text) ? `\u2068${text.replace(/[\u2066-\u2069]/g, '')}\u2069` : text;

export function format(message: Message, values: Values, language: string): string {
  const text =
    typeof message === 'string'
      ? message
      : (message[new Intl.PluralRules(language).select(Number(values.count))] ?? message.other);
  return text.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    const value = values[name] ?? placeholder;
    return typeof value === 'number' ? value.toLocaleString(language) : isolate(value);
  });
}

/** The first of the wanted languages that we have, in any region; else English. */
export function pickLanguage(wanted: readonly string[], available: readonly string[]): string {
  const candidates = wanted.flatMap((tag) => [tag, tag.split('-')[0] ?? tag]);
  return candidates.find((tag) => available.includes(tag)) ?? 'en';
}
