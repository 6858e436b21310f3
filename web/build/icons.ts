import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

interface IconSet {
  width: number;
  height: number;
  lastModified: number;
  icons: Record<string, { body: string; width?: number; height?: number }>;
}

const packages: Record<string, string> = {
  '~icons': '@iconify-json/ph',
  '~pictures': '@iconify-json/fluent-emoji-flat',
};

/** Turns `~icons/NAME` and `~pictures/NAME` into SVG files, so that only those in use are shipped. */
export function icons(): Plugin {
  const require = createRequire(import.meta.url);
  const sets = new Map<string, IconSet>();
  let cache = '';
  return {
    name: 'meldroom-icons',
    enforce: 'pre',
    configResolved(config) {
      cache = join(config.root, 'node_modules/.cache/icons');
    },
    resolveId(id) {
      const [prefix = '', name = ''] = id.split('/');
      const source = packages[prefix];
      if (!source) return;
      const set: IconSet =
        sets.get(source) ?? JSON.parse(readFileSync(require.resolve(`${source}/icons.json`), 'utf8'));
      sets.set(source, set);
      const icon = set.icons[name];
      if (!icon) return this.error(`${source} has no icon named "${name}"`);
      const file = join(cache, `${prefix.slice(1)}-${set.lastModified}`, `${name}.svg`);
      if (!existsSync(file)) {
        const box = `0 0 ${icon.width ?? set.width} ${icon.height ?? set.height}`;
        mkdirSync(dirname(file), { recursive: true });
        writeFileSync(file, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${icon.body}</svg>`);
      }
      return file;
    },
  };
}
