import type { FullStatus } from '../pet/status.ts';
import { askStatus } from '../server/running-pet.ts';
import { Home } from '../store/home.ts';

function describe({ state, facing, x, y, parked, weather, temperature, mode, link, sessions }: FullStatus): string {
  const outside = [weather ?? 'unknown', ...(temperature === null ? [] : [`${temperature.toFixed(1)} °C`])];
  return [
    `Pet       ${state}, facing ${facing}, ${parked ? 'parked ' : ''}at ${x.toFixed(2)}, ${y.toFixed(2)}`,
    `Leader    ${link.device ? `the device at ${link.device.address}, in ${mode} mode` : 'the desktop'}`,
    `Weather   ${outside.join(', ')}`,
    `Link      UDP port ${link.port}: ${link.received} received, ${link.dropped} dropped, ${link.ignored} ignored`,
    `Sessions  ${sessions.length}`,
  ].join('\n');
}

export async function status({ json }: { json?: boolean }): Promise<void> {
  const home = Home.usual();
  const found = await askStatus(home);
  if (!found) throw new Error(`No pet is running in ${home.folder}. Start one with twinpet run.`);
  console.log(json ? JSON.stringify(found) : describe(found));
}
