scores-rank = Rank
scores-name = Name
scores-score = Score
scores-top-score = Top score
