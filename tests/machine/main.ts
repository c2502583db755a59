import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Argument, program } from 'commander';
import { buildImage, IMAGE } from '#cabinet/packaging/image.ts';
import { CACHE, main, requirePrograms } from '#cabinet/packaging/tools.ts';
import { Emulator, isKvmUsable } from './emulator.ts';
import { Machine } from './machine.ts';
import { arm64 } from './steps/arm64.ts';
import { bios, system, uefi } from './steps/boot.ts';
import { compositor, consoles } from './steps/consoles.ts';
import { guide, readyForCoins } from './steps/guide.ts';
import { games, jaguar, joystick, keyboard, plugs } from './steps/play.ts';
import { powerCuts } from './steps/power-cuts.ts';
import { backup, blindUpdate, crashingUpdate, update } from './steps/upkeep.ts';

const onNewCabinet = (step) => async (machine: Machine) => {
  await machine.ensureUp();
  return step(machine);
};
const onSetUpCabinet = (step) =>
  onNewCabinet(async (machine) => {
    await readyForCoins(machine);
    return step(machine);
  });

/** Each can run alone. */
const STEPS = {
  bios: async (machine: Machine) => {
    await machine.emulator.cutPower();
    machine.emulator.flash(IMAGE);
    return bios(machine);
  },
  system: onNewCabinet(system),
  guide: onNewCabinet(guide),
  keyboard: onSetUpCabinet(keyboard),
  joystick: onSetUpCabinet(joystick),
  jaguar: onSetUpCabinet(jaguar),
  games: onSetUpCabinet(games),
  plugs: onSetUpCabinet(plugs),
  consoles: onSetUpCabinet(consoles),
  compositor: onSetUpCabinet(compositor),
  backup: onSetUpCabinet(backup),
  update: onSetUpCabinet(update),
  'crashing-update': onSetUpCabinet(crashingUpdate),
  'blind-update': onSetUpCabinet(blindUpdate),
  'power-cuts': onSetUpCabinet(powerCuts),
  uefi,
  arm64,
};

async function runStep(name: string, machine: Machine) {
  const start = performance.now();
  const seconds = () => `${Math.round((performance.now() - start) / 1000)} s`;
  console.error(`${name}: running…`);
  try {
    const result = await STEPS[name](machine);
    console.log(`${name}: passed in ${seconds()}. ${result}`);
  } catch (error) {
    console.log(`${name}: FAILED after ${seconds()}.`, error);
    if (machine.emulator.pid) await machine.photograph(`failed-${name}`);
    process.exitCode = 1;
  }
}

async function runSteps(names: string[], { tcg, keep, seed }) {
  requirePrograms({
    'qemu-system-x86_64': 'qemu-system-x86 ovmf',
    'qemu-img': 'qemu-utils',
    tesseract: 'tesseract-ocr',
  });
  if (!existsSync(IMAGE)) buildImage({ fresh: false });
  const emulator = new Emulator(join(CACHE, 'machine'), !tcg && isKvmUsable() ? 'kvm' : 'tcg');
  const machine = new Machine(emulator, Number(seed));
  console.error(`Running on ${emulator.accelerator}. Pictures of the screen go into ${emulator.path('pictures')}.`);
  if (emulator.pid && keep) await emulator.takeOver();
  else {
    await emulator.cutPower();
    emulator.flash(IMAGE);
  }
  // The emulator has a session of its own, so Ctrl+C does not reach it.
  const end = () => (keep && emulator.pid ? emulator.leavePaused() : emulator.cutPower());
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => end().finally(() => process.exit(1)));
  for (const name of names) await runStep(name, machine);
  await end();
}

program
  .name('npm run machine --')
  .description('Check the built disk image in an emulated PC.')
  .addArgument(new Argument('[step...]').choices(Object.keys(STEPS)).default(Object.keys(STEPS), 'all'))
  .option('--tcg', 'emulate the processor even where KVM works')
  .option('--keep', 'leave the PC paused, and go on with it in the next run that has --keep')
  .option('--seed <number>', 'for the moments of the power cuts', '1')
  .action(runSteps);

await main(() => program.parseAsync());
process.exit();
