import { printable } from '../characters/names.ts';
import type { FullStatus } from '../pet/status.ts';
import { askStatus, noPetIn } from '../server/running-pet.ts';
import { Home } from '../store/home.ts';

function describePairing({ paired, path, pack }: FullStatus['link']): string {
  if (paired === null) return 'none; twinpet pair makes one';
  const character = pack && pack.progress !== 'stored' ? `; character: ${pack.progress}, ${pack.percent}%` : '';
  return `device ${paired}, ${path ? `linked by ${path === 'usb' ? 'USB' : 'Wi-Fi'}` : 'not linked'}${character}`;
}

function describe(status: FullStatus): string {
  const { state, facing, x, y, parked, weather, temperature, mode, link, serial, growth, sessions } = status;
  const outside = [weather ?? 'unknown', ...(temperature === null ? [] : [`${temperature.toFixed(1)} °C`])];
  return [
    `Pet       ${state}, facing ${facing}, ${parked ? 'parked ' : ''}at ${x.toFixed(2)}, ${y.toFixed(2)}`,
    `Leader    ${link.device ? `the device at ${link.device.address || serial.path}, in ${mode} mode` : 'the desktop'}`,
    `Weather   ${outside.join(', ')}`,
    `Link      UDP port ${link.port}: ${link.received} received, ${link.dropped} dropped, ${link.ignored} ignored`,
    `Pairing   ${describePairing(link)}`,
    `Serial    ${serial.path ?? (serial.released ? 'released' : 'no port is open')}`,
    `Growth    level ${growth.level}, ${growth.experience} experience`,
    `Sessions  ${sessions.length}`,
    ...sessions.map(({ name, agent, status, outcome }) =>
      printable(`          ${name} (${agent}): ${outcome ?? status}`),
    ),
  ].join('\n');
}

export async function status({ json }: { json?: boolean }): Promise<void> {
  const home = Home.usual();
  const found = await askStatus(home);
  if (!found) throw noPetIn(home);
  console.log(json ? JSON.stringify(found) : describe(found));
}
