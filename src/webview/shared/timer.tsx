import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { clockTime } from '../../core/text/wording';
import type { Clock } from '../../protocol/page';

/** Counts on from the host's last word, whose own clock may differ from this machine's. */
export function Timer({ clock }: { clock: Clock }): JSX.Element {
  const received = useMemo(() => performance.now(), [clock]);
  const elapsed = clock.elapsed + (clock.running ? performance.now() - received : 0);
  const [, setTick] = useState(0);
  useEffect(() => {
    if (!clock.running) return undefined;
    const timer = setTimeout(() => setTick((tick) => tick + 1), 1000 - (elapsed % 1000));
    return () => clearTimeout(timer);
  });
  return (
    <span class="timer" role="timer" title="Time played">
      {clockTime(elapsed)}
    </span>
  );
}
