import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Path, withValueAt } from '../../settings/field.ts';
import type { Binding } from '../form/binding.ts';
import { useUi } from '../ui/context.ts';

/** A form's binding to something that the service stores. A change shows at once, and is taken back if it is refused. */
export function useStored(
  stored: unknown,
  store: (path: Path, whole: unknown) => Promise<void>,
  reload: () => void,
): Binding {
  const { notices } = useUi();
  const [values, setValues] = useState(stored);
  const unanswered = useRef(0);
  useLayoutEffect(() => void (unanswered.current === 0 && setValues(stored)), [stored]);

  const set = async (path: Path, value: unknown) => {
    const whole = withValueAt(values, path, value);
    setValues(whole);
    unanswered.current++;
    try {
      await store(path, whole);
      return true;
    } catch (error) {
      notices.showError(error);
      setValues(values);
      return false;
    } finally {
      if (--unanswered.current === 0) reload();
    }
  };
  return { values: values ?? stored, set };
}
