system-title = System
system-help = Version, memory, errors, backup, resets, restart and exit.
system-summary = Version { $version }
system-version = Version
system-cabinet = Cabinet
system-up = Up
system-disk-free = Disk free
system-megabytes = { $size } MB
system-gigabytes = { $size } GB
system-days = { $days } d { $hours } h
system-hours = { $hours } h { $minutes } min
system-minutes = { $minutes } min { $seconds } s
system-starting-over = One moment…

system-memory = Memory
system-memory-help = A live monitor of the service, the page and the machine.
system-memory-service = Service
system-memory-page = Page's objects
system-memory-display = Whole display
system-memory-free = Free on the machine
system-memory-unknown = Unknown
system-memory-clear = Clear the charts
system-memory-span =
    Each chart starts at zero and spans up to { $minutes ->
        [one] one minute
       *[other] { $minutes } minutes
    }.

system-errors = Recent errors
system-errors-help = What has gone wrong lately, in this run and earlier ones.
system-errors-log = All of it is in logs/upright.log, in the data folder.
system-errors-none = No errors.

system-back-up = Back up
system-back-up-help = Saves everything that the cabinet stores, here or on a USB drive.
system-back-up-what = Writes settings, books, scores and installed games into one file.
system-restore = Restore
system-restore-help = Goes back to a backup, or sets this cabinet up from another one's. No coin leaves the books.
system-reset = Reset
system-reset-help = Settings, controls, games, scores, books or credits. Lifetime totals stay.
system-restart = Restart
system-restart-ask = Restart Upright? Credits stay, and a game in play is refunded.
system-restart-help = Starts the service and the display afresh.
system-exit = Exit
system-exit-ask = Stop Upright until it is started again, or the machine is? Credits stay.
system-exit-ask-unsaved = Stop Upright? Coins that the disk has not taken will be lost, unless you first back up to a USB drive.
system-exit-help = Leaves the kiosk.

restore-note = Backups on a USB drive appear here when it is plugged in.
restore-none = There is no backup yet. Those on a USB drive appear here when it is plugged in.
restore-full-help = A whole backup, with the installed games.
restore-automatic = Automatic copy
restore-keeps-games = It leaves the installed games as they are.
restore-before-restore = Before a restore
restore-before-restore-help = Brings back the settings, scores and games that the restore replaced.
restore-before-scores = Before scores were deleted
restore-before-settings = Before settings were replaced
restore-before-content = Before content was replaced
restore-checking = Checking the backup…
restore-under-way = Restoring…
restore-ask = Take settings, scores and the PIN back to { $time }? The books and credits stay as they are.
restore-ask-adding = Take settings, scores and the PIN from { $time }? The backup also has takings that these books lack, and they are added.
restore-whose = This backup was made on another disk, and has takings of { $takings }. Which cabinet is this?
restore-same = The same cabinet, on a new disk
restore-same-help = Restores everything. The backup's books and credits are added to these.
restore-same-ask = Add takings of { $takings } to this cabinet's books, and take the backup's settings, scores, games and PIN?
restore-second = A second cabinet
restore-second-help = Copies everything but the books and credits.
restore-second-ask = Take the backup's settings, scores, games and PIN? This cabinet keeps its own books and credits.

reset-done = Done.
reset-settings = Reset settings
reset-settings-ask = Return these to their defaults: { $pages }? The cabinet goes back to free play.
reset-settings-help = { $pages }. Controls, games and access stay.
reset-controls = Reset controls
reset-controls-ask = Forget every remapping, player and serial port?
reset-controls-help = Every device returns to its preset.
reset-games = Reset games
reset-games-ask = Return every game's settings to their defaults?
reset-games-help = Order, prices, settings, default options and locks. Scores and edited content stay.
reset-scores = Clear scores
reset-scores-ask = Delete every score of every game? A copy is kept under Restore.
reset-scores-help = Empties every table.

## The Alerts page, and the page that asks where a file is to go.

alerts-none = Nothing needs your attention.
alerts-turn = Alert
alerts-place = { $place } of { $count }
alerts-turn-help = An alert goes by itself once its cause is mended.
alerts-dismiss = Dismiss
alerts-dismiss-help = This is over, and stays only until you have read it.
where-saving = Saving…
where-saved = Saved as { $name }
where-drive-help = { $help } The drive can be pulled out once it says Saved.
where-unopened = Cannot be opened
where-note = A USB drive appears here when it is plugged in.
