import { setTimeout as delay } from 'node:timers/promises';

/** Without KVM, and on a busy machine, a boot takes minutes. */
export const BOOT_SECONDS = 1200;

/** Resolves to the first result that is truthy. */
export async function until(what: string, look, seconds = 180) {
  for (const deadline = performance.now() + seconds * 1000; performance.now() < deadline; await delay(250)) {
    const result = await look();
    if (result) return result;
  }
  throw new Error(`Waited ${seconds} s in vain until ${what}.`);
}
