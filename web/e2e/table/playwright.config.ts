import { defineConfig } from '@playwright/test';
import config from '../../playwright.config.ts';

// A benchmark needs a quiet machine, so it is a command of its own and no test.
export default defineConfig(config, { testDir: '.', testMatch: '*.bench.ts', timeout: 400_000 });
