/** As `12,340.5`. The first `Intl` formatter of a page takes longer than a frame, and in Node than a whole command. */
export const withCommas = (number: string): string =>
  number.replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
