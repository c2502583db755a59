scores-no-table = { $game } has no score table "{ $id }". { $advice }
# A name of at most ten characters, for a player who gave none.
scores-nameless-player = Player { $player }
