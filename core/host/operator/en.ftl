operator-title = Operator
operator-alerts = Alerts
operator-alert-count = { $count ->
        [one] { $count } alert
       *[other] { $count } alerts
    }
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

games-title = Games
games-help = Which games are offered, their prices, settings and content.
games-on-offer = { $count } on offer
games-refused = Refused
games-set-aside = Set aside
games-off = Off
games-price =
    { $count ->
        [one] { $count } credit
       *[other] { $count } credits
    }
games-content = Content
games-content-help = Its help pages, and any lists and pictures that it has.
games-reset = Reset settings
games-reset-question = Put every setting of { $title } back to its default?
games-reset-help = Scores and content stay.
games-restore = Offer it again
