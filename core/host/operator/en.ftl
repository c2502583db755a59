operator-title = Operator
operator-alerts = Alerts
operator-no-alerts = None

operator-display = Display and sound
operator-display-help = Rotation, volume, attract mode and opening hours.
operator-clock = This machine's clock says { $time }, in the time zone { $zone }.
operator-open-hours = { $opens } to { $closes }
operator-always-open = Always open

operator-scores = Scores
operator-scores-help = View, delete and save scores, and filter names.
operator-scores-sort = Sort by
operator-scores-save-text = Save as text
operator-scores-save-csv = Save as CSV
operator-scores-save-help = Writes every table into one file.
operator-scores-clear = Clear all
operator-scores-clear-question = Delete every score of every game?
operator-scores-cleared = Every table is empty.
operator-tables-help = View, sort and delete its scores.
operator-tables-clear = Clear these tables
operator-tables-clear-question = Delete every score of this game?
operator-table-length =
    { $count ->
        [one] { $count } score
       *[other] { $count } scores
    }
operator-table-clear = Clear table
operator-table-clear-question = Delete every score in { $table }?
operator-score-help = Select to delete.
operator-score-delete-question = Delete the score of { $score } by { $name }?
