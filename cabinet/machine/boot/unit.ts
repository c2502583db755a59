import { type BootFile, enabled, marked, quoted, UNITS } from './boot-file.ts';
import { type BootChoices, CHOICES_FILE, DEVICE_GROUPS, OWN_USER } from './choices.ts';
import { permissionsOf } from './permissions.ts';
import { updateFiles } from './update-units.ts';

/** Where Upright is on the machine. */
export interface Installation {
  /** The words of the command `upright`. */
  readonly program: readonly string[];
  readonly compositor: string;
  /** It came as a Debian package. */
  readonly isPackaged: boolean;
}

export const UNIT = `${UNITS}/upright.service`;
export const USER_FILE = '/etc/sysusers.d/upright.conf';
export const DEFAULT_TARGET = `${UNITS}/default.target`;
export const WITHOUT_DESKTOP = '/lib/systemd/system/multi-user.target';
const SESSION_VARIABLES = '/run/upright-seat.env';
const NOTICES = '/run/upright-seat/notices';

const seatUnit = (
  user: string,
) => `# The login session is a unit of its own, because logind moves whatever opens one out of its unit.
# The journal would not know the cabinet's output, and nothing would end the programs that it leaves.
[Unit]
Description=Upright's login session on the first console
Wants=dbus.socket systemd-logind.service
After=dbus.socket systemd-logind.service systemd-user-sessions.service plymouth-quit-wait.service
# The cabinet takes the screen from the login prompt and the desktop.
Conflicts=getty@tty1.service display-manager.service
After=getty@tty1.service display-manager.service
StopWhenUnneeded=yes
StartLimitIntervalSec=0

[Service]
Type=exec
# The console shows what the cabinet has to say while it has no display. The session outlasts a console that fails.
ExecStart=sh -c 'touch ${NOTICES} && tail --follow ${NOTICES}; exec sleep infinity'
ExecStartPost=+sh -c 'grep -z -e ^XDG_ -e ^DBUS_ /proc/$MAINPID/environ | tr "\\\\0" "\\\\n" >${SESSION_VARIABLES}'
Restart=always
User=${user}
NoNewPrivileges=yes
RuntimeDirectory=upright-seat${user === OWN_USER ? '\nStateDirectory=upright\nStateDirectoryMode=0700' : ''}
PAMName=upright
Environment=XDG_SESSION_TYPE=wayland
TTYPath=/dev/tty1
TTYReset=yes
TTYVTDisallocate=yes
StandardOutput=tty
StandardError=journal
`;

function cabinetUnit({ user, data, options }: BootChoices, { program, compositor }: Installation): string {
  const command = [...program, 'start', ...(data ? ['--data', data] : []), ...options];
  return `[Unit]
Description=Upright arcade cabinet
Requires=upright-seat.service
After=upright-seat.service sound.target
StartLimitIntervalSec=0

[Service]
ExecStart=${command.map(quoted).join(' ')}
SyslogIdentifier=upright
EnvironmentFile=${SESSION_VARIABLES}
# Upright starts the compositor along with its display, so coins count while either restarts.
Environment=${quoted(`UPRIGHT_COMPOSITOR=${compositor}`)}
Environment=UPRIGHT_BOOT=1
Environment=UPRIGHT_CONSOLE=${NOTICES} WLR_LIBINPUT_NO_DEVICES=1
# Only Exit in the operator menu, or a request to stop, ends it without failure.
Restart=on-failure
RestartSec=1
KillMode=mixed
TimeoutStopSec=20
User=${user}
SupplementaryGroups=${DEVICE_GROUPS.join(' ')}
NoNewPrivileges=yes

[Install]
WantedBy=multi-user.target
`;
}

const SESSION = `auth     required pam_permit.so
account  required pam_unix.so
session  required pam_unix.so
# A full session, even for a system user, since that is what starts the sound server.
session  required pam_systemd.so class=user
`;

export function bootFiles(choices: BootChoices, installation: Installation): BootFile[] {
  const { user } = choices;
  const newUser = marked(USER_FILE, `u ${OWN_USER} - "Upright arcade cabinet" /var/lib/upright\n`);
  return [
    ...(user === OWN_USER ? [newUser] : []),
    { path: CHOICES_FILE, text: `${JSON.stringify(choices)}\n` },
    marked('/etc/pam.d/upright', SESSION),
    permissionsOf(user),
    marked(`${UNITS}/upright-seat.service`, seatUnit(user)),
    marked(UNIT, cabinetUnit(choices, installation)),
    enabled('upright.service'),
    ...(installation.isPackaged ? updateFiles(user) : []),
    // A desktop's login screen cancels the job that ends Plymouth's splash, even where it is then not started itself.
    { path: DEFAULT_TARGET, link: WITHOUT_DESKTOP },
  ];
}
