import type { Tuning } from '../../../../../features/motions/scene-state.ts';
import type { RowProps } from '../common/rows.tsx';

/** What each section of the detail page is given. */
export interface TuningProps extends RowProps {
  tuning: Tuning;
  change(change: (tuning: Tuning) => Partial<Tuning>): void;
}
