/** An error that has no stack, such as one of syntax, still has a place. */
export const stackOfEvent = ({ error, message, filename, lineno, colno }: ErrorEvent): string =>
  error?.stack?.includes?.('\n') ? error.stack : `${message}\n    at ${filename}:${lineno}:${colno}`;
