import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Resolves to loopback in the test browser, but is no secure context: a friend's phone on the Wi-Fi. */
export const plainHost = 'meldroom.test';

const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const installed = [
  ...(process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name))),
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
];

export const launchOptions = {
  // Where none is found, Playwright takes the one from `npx playwright install chromium`.
  executablePath: process.env.CHROMIUM || installed.find((path) => existsSync(path)),
  args: [`--host-resolver-rules=MAP ${plainHost} 127.0.0.1`, '--disable-quic', '--no-proxy-server'],
};

const touch = { hasTouch: true, isMobile: true };

export const screens = {
  phone: { viewport: { width: 390, height: 844 }, ...touch },
  smallPhone: { viewport: { width: 360, height: 640 }, ...touch },
  phoneSideways: { viewport: { width: 844, height: 390 }, ...touch },
  tablet: { viewport: { width: 768, height: 1024 }, ...touch },
  tabletSideways: { viewport: { width: 1024, height: 768 }, ...touch },
  laptop: { viewport: { width: 1366, height: 768 }, hasTouch: false, isMobile: false },
};

export type Screen = keyof typeof screens;
