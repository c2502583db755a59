import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ABS, BTN, BUS, EV, KEY, LONG_BYTES, REL, SYN } from '#cabinet/devices/evdev/codes.ts';
import { EventRecords } from '#cabinet/devices/evdev/event-records.ts';
import { loadIoctls } from '#cabinet/devices/evdev/ioctls.ts';
import { KEY_NAMES } from '#cabinet/devices/evdev/key-names.ts';
import { scratchFolder } from '#tests/support/service.ts';

/** What a C program prints. */
function outputOf(body) {
  const program = join(scratchFolder(), 'program');
  const input = `#include <linux/input.h>\n#include <stdio.h>\n#include <time.h>\nint main(void) { ${body} }`;
  execFileSync('gcc', ['-x', 'c', '-o', program, '-'], { input });
  return execFileSync(program);
}

const OTHER_WORDS = {
  ...{ Escape: 'ESC', BracketLeft: 'LEFTBRACE', BracketRight: 'RIGHTBRACE', Quote: 'APOSTROPHE', Backquote: 'GRAVE' },
  ...{ Period: 'DOT', Decimal: 'DOT', Multiply: 'ASTERISK', Subtract: 'MINUS', Add: 'PLUS', Divide: 'SLASH' },
  ...{ IntlBackslash: '102ND', PrintScreen: 'SYSRQ', AudioVolumeMute: 'MUTE', ContextMenu: 'COMPOSE' },
};
const kernelName = (name) =>
  OTHER_WORDS[name] ??
  name
    .replace(/^Numpad(.+)/, (_, key) => `KP${OTHER_WORDS[key] ?? key}`)
    .replace(/^(Control|Shift|Alt|Meta)(Left|Right)/, '$2$1')
    .replace(/Control/, 'CTRL')
    .replace(/^(Key|Digit|Arrow|Intl|Audio)/, '')
    .toUpperCase();

test("every code and key has the kernel's number", () => {
  const constants = Object.entries({ EV, SYN, REL, ABS, KEY, BUS, BTN }).flatMap(([group, codes]) =>
    Object.entries(codes).map(([name, code]) => [`${group}_${name}`, code]),
  );
  const keys = [...KEY_NAMES].map(([code, name]) => [`KEY_${kernelName(name)}`, code]);
  const ours = [...constants, ...keys, ['sizeof(long)', LONG_BYTES]];
  const theirs = outputOf(ours.map(([name]) => `printf("${name} %d\\n", (int)${name});`).join(''));
  expect(ours.map((pair) => pair.join(' '))).toEqual(String(theirs).trim().split('\n'));
});

test("the kernel's struct and clock are read as they are meant, however the bytes are cut", () => {
  const before = performance.now();
  const bytes = outputOf(`struct timespec now; clock_gettime(CLOCK_MONOTONIC, &now);
    struct input_event event = { .type = EV_REL, .code = REL_WHEEL, .value = -3 };
    event.input_event_sec = now.tv_sec; event.input_event_usec = now.tv_nsec / 1000;
    for (int copy = 0; copy < 2; copy++) fwrite(&event, sizeof event, 1, stdout);`);
  const records = new EventRecords();
  const events = [bytes.subarray(0, 5), bytes.subarray(5)].flatMap((part) => records.push(part));
  expect(events).toMatchObject(Array(2).fill({ type: EV.REL, code: REL.WHEEL, value: -3 }));
  expect(events[0].time).toBeGreaterThan(before);
  expect(events[0].time).toBeLessThan(performance.now());
});

test("the system's own ioctl is reached, and its refusal named", async () => {
  const ioctls = await loadIoctls();
  expect(() => ioctls.keysDown(-1)).toThrow('EBADF');
});
