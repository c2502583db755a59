machine-title = Machine
machine-help = The time, the sound output, the network, the set-up guide and shutting down.
machine-unavailable = Not available
machine-none = None
machine-on = On
machine-off = Off
machine-in-use = In use
machine-working = { $doing } Please wait.

machine-guide = Set-up guide
machine-guide-help = Goes through the controls, the price and the PIN again.
machine-power-help = Credits, scores and the books are kept.
machine-power-unsaved = Coins that the disk has not taken will be lost, unless you first back up to a USB drive. Go on?
machine-reboot = Restart the machine
machine-reboot-ask = Restart the machine now?
machine-rebooting = The machine is restarting.
machine-poweroff = Shut down
machine-poweroff-ask = Shut the machine down now?
machine-powering-off = The machine is shutting down. Switch the power off once the screen is dark.

machine-zone = Time zone
machine-zone-help = The days of the books and the opening hours follow it.
machine-region-help = Choose a city that keeps the same time as you.
machine-zone-set = The time zone is now { $zone }.
machine-time = Date and time
machine-time-help = Set the time zone first.
machine-automatic-time = From the network
machine-automatic-time-help = Keeps the clock right while the cabinet can reach the internet.
machine-automatic-time-absent = This machine has no time service. On Debian it comes with the package systemd-timesyncd.
machine-year = Year
machine-month = Month
machine-day = Day
machine-hour = Hour
machine-minute = Minute
machine-set-time = Set the clock
machine-set-time-help = The time then no longer comes from the network.
machine-time-set = The clock is set.

machine-output = Sound output
machine-output-help = The socket or the adapter that the speakers are on.
machine-output-pick-help = Choosing it plays a sound there.
machine-output-set = The sound now goes to { $name }.
machine-no-outputs = There is no sound output. Plug in a USB sound adapter, or a monitor with speakers.

machine-network = Network
machine-network-help = The cabinet works without one.
machine-no-ports = This machine has no network port that NetworkManager controls.
machine-wired = Wired ({ $device })
machine-wifi = Wi-Fi ({ $device })
machine-no-cable = No cable
machine-connecting = Connecting
machine-disconnected = Not connected
machine-address-is = The cabinet's address is { $address }.
machine-connecting-now = The cabinet is connecting.
machine-connected = The cabinet is connected.
machine-connect = Connect
machine-keeps-old = If this fails, the old connection is kept.
machine-dhcp = Automatic address
machine-dhcp-help = The router gives the cabinet an address. This suits most networks.
machine-fixed = Fixed address
machine-fixed-help = For an address that whoever runs the network has given you.
machine-address = Address
machine-address-help = Such as 192.168.1.20/24. Without the last part, /24 is meant.
machine-gateway = Gateway
machine-gateway-help = The router's address.
machine-dns = Name server
machine-dns-help = With none, the gateway is used.

machine-radio = Wi-Fi radio
machine-searching = Looking for networks.
machine-search = Search again
machine-signal = Signal { $percent }%
machine-wifi-open = This network has no password.
machine-wifi-locked = This network needs a password.
machine-wifi-unsupported = This kind of network cannot be joined from the menu. Use one with a WPA password.
machine-hidden = Hidden network
machine-hidden-help = Type the name of a network that is not listed.
machine-ssid-help = The network's name.
machine-password-help = The password of { $ssid }.
machine-joined = The cabinet has joined { $ssid }.
machine-forget = Forget this network
machine-forget-ask = Leave { $ssid }, and forget its password?

usb-title = USB drive
usb-help = Add games, import settings or install an update.
usb-no-drive = Plug in a USB drive. Its games, settings and updates appear here.
usb-nothing = The drive has no game (a folder or a .zip), settings (.json) or update (.deb) at its top or one folder down. Backups are under System, Restore.
usb-file-help = { $drive }. { $help }
usb-reading = The drive is being read.
usb-install = Install
usb-import = Import
usb-game = Game
usb-game-help = A game that is installed already is replaced, and keeps its scores.
usb-game-ask = Install the game { $name }?
usb-game-added =
    The game is on the cabinet.
    { $remarks }
usb-settings = Settings
usb-settings-help = Changes the settings that the file names. A copy of the old ones is kept.
usb-settings-ask = Import the settings in { $name }?
usb-settings-taken =
    The settings are imported.
    { $remarks }
usb-update = Update
usb-update-help = The cabinet backs up first, and goes back by itself if the new version does not start.
usb-update-ask = Replace Upright { $installed } with { $version }? The cabinet restarts.
usb-updating = The update is being installed. Leave the power on.
