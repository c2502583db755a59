export interface Cabinet {
  readonly user: string;
  /** The words of the command that starts it. */
  readonly command: readonly string[];
  readonly compositor: string;
}

/** A file, or a symbolic link to one. */
export type BootFile =
  { readonly path: string; readonly text: string } | { readonly path: string; readonly link: string };

export const OWN_USER = 'upright';
export const UNIT = '/etc/systemd/system/upright.service';
export const USER_FILE = '/etc/sysusers.d/upright.conf';
const MARK = '# Written by `upright install-service`, and removed by its --undo.';

/** One word of a unit file, in which % and $ would otherwise expand. */
const quoted = (word: string): string =>
  /^[\w./:=-]+$/.test(word) ? word : JSON.stringify(word).replace(/[%$]/g, '$&$&');

const unit = ({ user, command, compositor }: Cabinet) => `${MARK}
[Unit]
Description=Upright arcade cabinet
Wants=dbus.socket systemd-logind.service
After=dbus.socket systemd-logind.service systemd-user-sessions.service plymouth-quit-wait.service sound.target
# The cabinet takes the screen from the login prompt and the desktop.
Conflicts=getty@tty1.service display-manager.service
After=getty@tty1.service display-manager.service
StartLimitIntervalSec=0

[Service]
ExecStart=${command.map(quoted).join(' ')}
# Upright starts the compositor along with its display, so coins count while either restarts.
Environment=${quoted(`UPRIGHT_COMPOSITOR=${compositor}`)}
Environment=WLR_LIBINPUT_NO_DEVICES=1 XDG_SESSION_TYPE=wayland
# Only Exit in the operator menu, or a request to stop, ends it without failure.
Restart=on-failure
RestartSec=1
TimeoutStopSec=20
User=${user}
SupplementaryGroups=audio dialout input render video
NoNewPrivileges=yes${user === OWN_USER ? '\nStateDirectory=upright\nStateDirectoryMode=0700' : ''}
# A login session on the first console gives the compositor the screen and the keyboard.
PAMName=upright
TTYPath=/dev/tty1
TTYReset=yes
TTYVHangup=yes
TTYVTDisallocate=yes
StandardOutput=journal
StandardError=journal

[Install]
WantedBy=multi-user.target
`;

const SESSION = `${MARK}
auth     required pam_permit.so
account  required pam_unix.so
session  required pam_unix.so
# A full session, even for a system user, since that is what starts the sound server.
session  required pam_systemd.so class=user
`;

export function bootFiles(cabinet: Cabinet): BootFile[] {
  const newUser = { path: USER_FILE, text: `${MARK}\nu ${OWN_USER} - "Upright arcade cabinet" /var/lib/upright\n` };
  return [
    ...(cabinet.user === OWN_USER ? [newUser] : []),
    { path: '/etc/pam.d/upright', text: SESSION },
    { path: UNIT, text: unit(cabinet) },
    { path: '/etc/systemd/system/multi-user.target.wants/upright.service', link: UNIT },
  ];
}
