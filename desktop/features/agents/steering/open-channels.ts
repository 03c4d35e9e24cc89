import type { Ask } from '../approvals/question.ts';
import type { Tracker } from '../sessions/tracker.ts';
import type { Channel, ChannelHost } from './channel.ts';
import type { Steerer } from './steerer.ts';

interface ChannelOwner {
  name: string;
  openChannel?(host: ChannelHost): Promise<Channel>;
}

/** Opens an agent's own channel when its first session appears, so that an agent that is never used costs nothing. */
export function openChannels(agents: ChannelOwner[], steerer: Steerer, tracker: Tracker, ask: Ask): void {
  const unopened = new Set(agents.filter(({ openChannel }) => openChannel));
  const host: ChannelHost = { tracker, ask, changed: () => steerer.advance() };
  tracker.on('change', () => {
    for (const agent of unopened) {
      if (!tracker.all.some(({ row }) => row.agent === agent.name)) continue;
      unopened.delete(agent);
      void agent.openChannel?.(host).then((channel) => steerer.addChannel(agent.name, channel));
    }
  });
}
