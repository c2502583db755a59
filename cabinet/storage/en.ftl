storage-disk-trouble = The disk is full, read-only or failing.
storage-newer = { $file } was written by a newer Upright, and is left as it is. Upgrade Upright to use it.

## A recovery is told in lines: what was wrong, what came of it, and where the old files are.

recovery-damaged = The database was damaged ({ $cause }).
recovery-missing = The database was missing.
recovery-behind = The database was damaged: its newest changes were gone.
recovery-whole = It was rebuilt up to its last change, at { $time }. Nothing was lost.
recovery-changes-lost =
    It was rebuilt as it stood at { $time }. { $count ->
        [one] One later change is lost, and it may have been a coin.
       *[other] { $count } later changes are lost, with any coins among them.
    }
recovery-later-lost = It was rebuilt as it stood at { $time }. Any coins, scores and settings that came later are lost.
recovery-anew = There was no good copy, so the books, scores and settings are lost and the cabinet starts anew. Restore a backup to get them back.
recovery-mended = Its books did not add up, so the credits were worked out again from the totals. Check the takings against the cash box.
recovery-kept = The old files are kept in { $folder }.
recovery-no-journal = The journal of changes was missing or damaged. The database is sound, and its last change was at { $time }. If the cabinet was used after that, what it took then is lost.
recovery-replaced = The database was replaced by another one. The books and settings of the earlier one are missing from it, and are in the automatic copies under Restore.
recovery-rescued = Files in { $folder } were deleted while the cabinet ran. The books, scores and settings were written out again, and none of them was lost. Installed games may need to be added again.

## How a database is damaged. Each stands between brackets in another message.

damage-empty = it is empty
damage-header = its header is garbled
damage-no-data = it holds no cabinet's data
damage-format = its format number is garbled
damage-tables = its tables are not a cabinet's
damage-some-value = a value is garbled
damage-revision = its revision is garbled
damage-behind-copy = it holds less than its last copy
