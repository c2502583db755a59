import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import which from 'which';

const onPath = (program) => which.sync(program, { nothrow: true }) !== null;

const PRESENT = {
  chromium: onPath('chromium'),
  xvfb: onPath('Xvfb'),
  xdotool: onPath('xdotool'),
  socat: onPath('socat'),
  make: onPath('make'),
  gcc: onPath('gcc'),
  'libc6-dev': existsSync('/usr/include/stdio.h'),
  'libmanette-0.2-0': existsSync('/usr/share/doc/libmanette-0.2-0') || !existsSync('/etc/debian_version'),
  'gcc-avr': onPath('avr-gcc'),
  'avr-libc': existsSync('/usr/lib/avr/include/avr/io.h'),
  systemd: onPath('systemd-analyze'),
};

const missing = Object.keys(PRESENT).filter((name) => !PRESENT[name]);

if (missing.length > 0) {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) {
    console.error(
      `The tests need some system packages. On Debian, run:\n\n  sudo apt-get install ${missing.join(' ')}\n`,
    );
    process.exit(1);
  }
  console.log(`Installing system packages for the tests: ${missing.join(', ')}`);
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } } as const;
  execFileSync('apt-get', ['update', '-qq'], options);
  execFileSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...missing], options);
}
