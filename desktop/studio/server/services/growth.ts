import { GROWTH } from '../../protocol/growth.ts';
import type { Service } from '../service.ts';

export const growthService: Service = ({ feed, desktop: { notices } }) => {
  const publish = feed.offer(GROWTH, () => {
    const { level, experience, tallies, titles, memories } = notices.growth.ledger;
    return { level, experience, tallies, titles: [...titles], memories: [...memories] };
  });
  notices.growth.on('change', publish);
  return {};
};
