import type { Order } from '../../features/agents/hooks/runtime/order.ts';
import { COLLECT_PATH } from '../../features/agents/hooks/runtime/order.ts';
import { OrderListener } from '../../features/agents/hooks/runtime/order-listener.ts';
import { COLLECT_MS } from '../../features/agents/steering/tickets.ts';
import type { World } from './world.ts';

/** The real listener of Claude Code's mod. It is often slow to collect an order, and now and then too late. */
export function startMod(world: World, obey: (order: Order) => boolean): OrderListener {
  return new OrderListener('claude', {
    async call(path, body) {
      if (path === COLLECT_PATH) await (world.dice.chance(5) ? world.work(COLLECT_MS + 100) : world.work(10, 200));
      return world.computer?.call(path, body);
    },
    // Sooner than it asks for, or it would seldom come back within a run.
    sleep: () => world.work(10, 500),
    obey: async (order) => obey(order),
  });
}
