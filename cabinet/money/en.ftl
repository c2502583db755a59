coins-jammed-closed = Coin chute { $chute } is jammed: its switch stays closed. Check the mechanism. If the switch is normally closed, say so under Coins.
coins-jammed-open = Coin chute { $chute } is jammed or unplugged: its switch stays open. If the switch is not normally closed, say so under Coins.
coins-jam-over = Coin chute { $chute } was jammed, and has come free. Check the mechanism.
coins-spikes = Coin chute { $chute } keeps sending pulses too short to be coins. Check its wiring, and Shortest pulse under Coins.
books-reset-unsaved = The disk cannot be written, so this waits to be saved until it is mended.

ledger-held =
    Coins and plays cannot be saved: { $cause }
    They are held until the disk takes them. Mend it, or back up to another disk before switching off.

## Which of the books' equations is broken. Each stands between brackets in another message.

equation-unreadable = the credits cannot be read
equation-totals = the totals differ from the ledger's entries
equation-credits = the credits differ from the books
equation-money = the money behind the credits differs from the books
