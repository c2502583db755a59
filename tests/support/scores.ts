/** Stores scores as the display does, for a play that is already over. */
export const recordScores = (call, game, scores) => call.recordPlay({ id: 'over', game, ofEarlierGame: false }, scores);
