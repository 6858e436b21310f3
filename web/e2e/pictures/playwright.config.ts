import { defineConfig } from '@playwright/test';
import config from '../../playwright.config.ts';

// These write pictures into the repository, so they are commands of their own and no tests.
export default defineConfig(config, { testDir: '.', testMatch: '*.shot.ts', timeout: 400_000 });
