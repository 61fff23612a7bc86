import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.ts';

export default defineConfig({
  testDir: 'tests/e2e',
  fullyParallel: true,
  // More than the cores of a small machine, since a test spends much of its time waiting for frames.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: 'dot',
  use: {
    serviceWorkers: 'block',
    launchOptions: { executablePath: findChromium() },
    actionTimeout: 15_000,
  },
});
