import { GROWTH } from '../../protocol/growth.ts';
import type { Part } from '../service.ts';

export const growthPart: Part = ({ feed, desktop: { notices } }) => {
  const tell = feed.offer(GROWTH, () => {
    const { level, experience, tallies, titles, memories } = notices.growth.ledger;
    return { level, experience, tallies, titles: [...titles], memories: [...memories] };
  });
  notices.growth.on('change', tell);
  return {};
};
