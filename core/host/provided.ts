import { createContext, type Provider } from 'preact';
import { useContext } from 'preact/hooks';

/** Something that a page hands to all its components: the provider, and the hook that reads it. */
export function provided<T>(): [Provider<T>, () => T] {
  const context = createContext(undefined as T);
  return [context.Provider, () => useContext(context)];
}
