import { expect, test } from 'vitest';
import { ANIMALS, CLASSIC, readAsLaid } from '../table/sets';
import { chapters } from './chapters';

test.each(['classic', 'intermediate'])('the sets pictured for %s are legal unless crossed out', (variant) => {
  for (const example of chapters[variant].flatMap(({ examples }) => examples)) {
    const parts = example.split(/[|+>!*]/).map((part) => part.trim().split(' '));
    for (const set of parts.filter((part) => part.length > 1)) {
      expect(!readAsLaid(set, variant === 'classic' ? CLASSIC : ANIMALS), example).toBe(
        example.startsWith('!'),
      );
    }
  }
});
