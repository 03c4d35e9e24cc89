import { useEffect, useState } from 'preact/hooks';

/** The time, by which the component is drawn again at this interval. */
export function useNow(everyMs: number): number {
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = setInterval(() => document.hidden || redraw({}), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return Date.now();
}
