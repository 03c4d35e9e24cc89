import type { Ledger, Memory } from '../../../shared/pet/ledger.ts';
import type { Title } from '../../../shared/spec/growth.ts';
import type { Topic } from './common.ts';

export type Growth = Pick<Ledger, 'level' | 'experience' | 'tallies'> & { titles: Title[]; memories: Memory[] };

export const GROWTH: Topic<Growth> = 'growth';
