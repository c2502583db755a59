const range = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);
const HAT = [0x10, 0x11];
const XBOX_KEYS = [0x130, 0x131, 0x133, 0x134, 0x136, 0x137, ...range(0x13a, 0x13e)];

/** What each kind of device tells the kernel about itself: its key, axis and movement codes. */
export const MODELS = {
  encoder: {
    name: 'DragonRise Inc.   Generic   USB  Joystick  ',
    id: '0079:0006',
    abs: [0, 1, 2, 5, ...HAT],
    key: range(0x120, 0x12b),
  },
  dual: {
    name: 'Xin-Mo Dual Arcade',
    id: '16c0:05e1',
    abs: range(0, 3),
    key: [...range(0x120, 0x12f), ...range(0x2c0, 0x2c5)],
  },
  xbox: { name: 'Microsoft X-Box 360 pad', id: '045e:028e', abs: [...range(0, 5), ...HAT], key: XBOX_KEYS },
  bluetoothXbox: {
    name: 'Xbox Wireless Controller',
    id: '045e:02fd',
    bus: '0005',
    version: '0903',
    abs: [0, 1, 2, 5, 9, 10, ...HAT],
    key: [158, 172, ...range(0x130, 0x13e)],
  },
  sony: {
    name: 'Wireless Controller',
    id: '054c:05c4',
    version: '8111',
    abs: [...range(0, 5), ...HAT],
    key: [0x130, 0x131, 0x133, 0x134, ...range(0x136, 0x13e)],
  },
  logitech: { name: 'Logitech Dual Action', id: '046d:c216', abs: [0, 1, 2, 5, ...HAT], key: range(0x120, 0x12b) },
  motionSensor: { name: 'Motion Sensors', id: '054c:05c4', abs: range(0, 5) },
  keyboard: { name: 'Office Keyboard', id: '045e:07a5', key: range(1, 127) },
  systemControl: {
    name: 'Office Keyboard System Control',
    id: '045e:07a5',
    interface: 1,
    abs: [...HAT, 0x28],
    key: [116, 142, 0x161],
  },
  lighting: { name: 'ASRock LED Controller', id: '26ce:01a2', abs: range(0, 5), key: range(0x120, 0x127) },
  iPac: { name: 'Ultimarc I-PAC 2', id: 'd209:0420', key: range(1, 127) },
  trackball: { name: 'Trackball', id: '047d:2041', rel: [0, 1, 8], key: [0x110, 0x111] },
  spinner: { name: 'Spinner', id: '077d:0410', rel: [7] },
  touchScreen: { name: 'Touch Screen', id: '0eef:0001', abs: [0, 1], key: [0x14a] },
};
