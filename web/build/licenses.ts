import { appendFileSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const mit = `Permission is hereby granted, free of charge, to any person obtaining a copy of this software and
associated documentation files (the "Software"), to deal in the Software without restriction, including
without limitation the rights to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is furnished to do so, subject to the
following conditions:

The above copyright notice and this permission notice shall be included in all copies or substantial
portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR IMPLIED, INCLUDING BUT NOT
LIMITED TO THE WARRANTIES OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO
EVENT SHALL THE AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER LIABILITY, WHETHER IN
AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM, OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE
OR OTHER DEALINGS IN THE SOFTWARE.`;

/** Adds the font and the pictures to Vite's list of licences, which knows only of scripts. */
export function licenses(): Plugin {
  const read = (file: string) => readFileSync(createRequire(import.meta.url).resolve(file), 'utf8');
  // These packages name their licence, but do not hold its text.
  const pictures = (source: string) => {
    const { name, author, license } = JSON.parse(read(`${source}/info.json`));
    if (license.spdx !== 'MIT') throw new Error(`${source} is now under ${license.spdx}`);
    return `## ${name} (MIT)\n\nCopyright (c) ${author.name}, ${author.url}\n\n${mit}\n`;
  };
  return {
    name: 'meldroom-licenses',
    writeBundle({ dir = 'dist' }) {
      const notices = [
        `## Nunito (OFL-1.1)\n\n${read('@fontsource-variable/nunito/LICENSE')}`,
        pictures('@iconify-json/ph'),
        pictures('@iconify-json/fluent-emoji-flat'),
      ];
      appendFileSync(join(dir, 'licenses.txt'), `\n${notices.join('\n')}`);
    },
  };
}
