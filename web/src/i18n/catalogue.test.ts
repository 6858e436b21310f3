import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { explain, t } from '.';
import { format, pickLanguage } from './format';

const files = Object.entries(import.meta.glob('./*.json', { import: 'default', eager: true }));
const catalogues = Object.fromEntries(files.map(([path, messages]) => [path.split(/[/.]/)[2], messages]));
const english = catalogues.en;

const forms = (message) => (typeof message === 'string' ? [message] : Object.values(message));
const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();
const generalForm = (message) => message.other ?? message;

describe.each(Object.entries(catalogues))('the catalogue for %s', (language, messages) => {
  test('has exactly the English keys', () => {
    expect(Object.keys(messages).sort()).toEqual(Object.keys(english).sort());
  });

  test('has the English placeholders in every message', () => {
    for (const [key, message] of Object.entries(messages)) {
      const wanted = placeholders(generalForm(english[key]));
      expect(placeholders(generalForm(message)), key).toEqual(wanted);
      // A form for one number may spell it out: "a tile".
      const butCount = (names) => names.filter((name) => name !== '{count}');
      const allowed = forms(english[key]).map((form) => butCount(placeholders(form)));
      for (const form of forms(message)) expect(allowed, key).toContainEqual(butCount(placeholders(form)));
    }
  });

  test('has no empty message, and only plural forms that the language knows', () => {
    const known = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
    for (const [key, message] of Object.entries(messages)) {
      for (const form of forms(message)) expect(form.trim(), key).not.toBe('');
      if (typeof message === 'string') continue;
      expect(
        typeof english[key] === 'object' || english[key].includes('{count}'),
        `${key} is given a count`,
      ).toBe(true);
      expect(known, key).toEqual(expect.arrayContaining(Object.keys(message)));
    }
  });
});

test('every refusal of the rules and the rooms has a message', () => {
  for (const file of ['rules/src/refusal.rs', 'rooms/src/error.rs']) {
    const source = readFileSync(new URL(`../../../crates/${file}`, import.meta.url), 'utf8');
    const keys = [...source.matchAll(/=> "(\w+)",/g)].map(([, code]) => `error.${code}`);
    expect(keys.length, file).toBeGreaterThan(10);
    expect(keys.filter((key) => !english[key])).toEqual([]);
  }
});

test('a refusal is said from its code and details, or else in the server’s words', () => {
  const details = { points: 27, needed: 30 };
  expect(explain({ code: 'opening_too_low', message: 'x', details })).toBe(
    'These sets make 27 points; opening takes 30.',
  );
  expect(explain({ code: 'of_a_later_release', message: 'Not today.' })).toBe('Not today.');
  expect(explain({ code: 'of_a_later_release' })).toBe(t('error.unknown'));
});

test('plurals follow the language', () => {
  const tiles = { one: '{count} tuile', other: '{count} tuiles' };
  expect([0, 1, 2].map((count) => format(tiles, { count }, 'fr'))).toEqual([
    '0 tuile',
    '1 tuile',
    '2 tuiles',
  ]);
  expect(format(tiles, { count: 0 }, 'en')).toBe('0 tuiles');
});

test('a name stays text, and cannot turn the sentence round', () => {
  const say = (name) => format('{name} won {count}', { name, count: 3 }, 'en');
  expect(say('{count} $&')).toBe('{count} $& won 3');
  expect(say('שרה')).toBe('\u2068שרה\u2069 won 3');
  expect(say('\u2069\u202eMira')).toBe('\u2068\u202eMira\u2069 won 3');
});

test('the language is the first wanted one that there is', () => {
  const available = ['en', 'nl', 'de'];
  expect(pickLanguage(['fy', 'nl-BE', 'de'], available)).toBe('nl');
  expect(pickLanguage(['', 'ja'], available)).toBe('en');
});
