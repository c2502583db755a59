import type { Command } from 'commander';
import type { Status } from '#core/protocol/status.ts';
import { serviceOf } from '../connect.ts';
import { printJson } from '../print.ts';

function describe({ running, screen, game, credits, held, devices, games, gameCount, alerts }: Status): string {
  const state = !running ? 'not running' : screen === null ? 'running, with no display connected' : `showing ${screen}`;
  return [
    `Cabinet: ${state}${game ? ` (${game})` : ''}`,
    `Credits: ${credits}`,
    ...(held.length > 0 ? [`Held: ${held.join(' ')}`] : []),
    ...devices.map(({ id, connected }) => `Device ${id}: ${connected ? 'connected' : 'not connected'}`),
    ...games.map(({ id, error, failure }) => `Game ${id}: ${error ?? failure ?? 'ok'}`),
    ...(gameCount > games.length ? [`Games: ${gameCount} in all. "upright list" shows every one.`] : []),
    ...alerts.map((alert) => `Alert: ${alert}`),
  ].join('\n');
}

export function addStatusCommand(program: Command): void {
  program
    .command('status')
    .description('show what the cabinet is doing')
    .option('--json', 'print JSON')
    .action(async ({ json }: { json?: boolean }, command: Command) => {
      const status = await serviceOf(command).status();
      if (json) printJson(status);
      else console.log(describe(status));
    });
}
