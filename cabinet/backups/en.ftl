disk-nearly-full = The disk of { $folder } is nearly full. Free some space.
disk-full = The disk of { $folder } is full. Play goes on, but scores and settings are not saved until it is mended.
disk-failing = The disk of { $folder } is read-only or failing. Play goes on, but scores and settings are not saved until it is mended.

drive-own = On this cabinet
drive-name = Drive { $label }
drive-needs-udisks = Mounting it needs: sudo apt-get install udisks2
drive-silent = It does not answer.

backup-busy = Another backup or restore is under way. Try again in a moment.
backup-own-file = { $file } is in use by the cabinet itself.
backup-automatic-failed = The automatic backup failed: { $cause }
backup-no-safety-copy = Nothing was changed, since a copy could not be kept first: { $cause }
backup-failed = { $file } could not be written: { $cause }
restore-failed =
    { $file } cannot be restored: { $cause }
    Nothing was changed.
subtract-failed =
    The books of { $file } cannot be taken out: { $cause }
    Nothing was changed.
restore-unfinished = The settings, scores and books were restored, but the installed games could not be put in place: { $cause }

## Causes, for the messages above.

backup-too-large = A backup holds at most { $files } files and 4 GB.
backup-over-other-file = A file that is not a backup has that name. Choose another.
backup-over-fuller-backup = The backup of that name holds books that this cabinet lacks. Restore it first, or choose another name.
backup-absent = There is no such file.
backup-not-a-file = It is not a file.
backup-unreadable = It is damaged, or not a backup ({ $cause }).
backup-stray-entry = { $name } does not belong in a backup.
backup-without-database = It holds no cabinet.db.
restore-which-cabinet =
    It was made on another disk, and this cabinet has books of its own. Say which this is:
    --same-cabinet: the backup is from this cabinet's earlier disk, and its books are added to these.
    --second-cabinet: the backup is another cabinet's, and everything but its books is copied.
subtract-nothing-shared = None of them are in this cabinet's books.
subtract-own-books = It was made on this cabinet.
restore-books-parted = Its books and this cabinet's went on separately from one disk image, and can no longer be joined. Restore it as for a second cabinet to get everything else.
