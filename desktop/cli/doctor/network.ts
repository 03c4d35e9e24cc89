import { existsSync, readFileSync } from 'node:fs';
import type { FullStatus } from '../../base/running-pet/status.ts';
import { Listener } from '../../device/link/listener.ts';
import { findProgram } from '../install/find-program.ts';
import { type Finding, note, ok } from './finding.ts';

const UFW_SETTINGS = '/etc/ufw/ufw.conf';

const isLoopback = (address: string): boolean => address.startsWith('127.') || address === '::1';

export async function checkPort(status: FullStatus | undefined, bind: string, port: number): Promise<Finding> {
  if (status) return ok('port', `The pet runs, and listens on UDP port ${status.link.port}.`);
  (await Listener.open(bind, port)).close();
  return note('port', `UDP port ${port} is free, and no pet runs. Start one with twinpet --background.`);
}

function wayThrough(port: number): string {
  if (process.platform === 'darwin')
    return 'allow Twinpet, or Node, in System Settings under Privacy & Security > Local Network and Network > Firewall.';
  if (process.platform === 'win32')
    return `run as an administrator: netsh advfirewall firewall add rule name=Twinpet dir=in action=allow protocol=UDP localport=${port}`;
  if (existsSync(UFW_SETTINGS) && /^ENABLED=yes/m.test(readFileSync(UFW_SETTINGS, 'utf8')))
    return `run: sudo ufw allow ${port}/udp`;
  if (findProgram('firewall-cmd'))
    return `run: sudo firewall-cmd --permanent --add-port=${port}/udp && sudo firewall-cmd --reload`;
  return `let UDP port ${port} in. Guest networks often keep their devices apart.`;
}

/** A firewall's rules can be read only with more rights, so all that proves it open is a packet from outside. */
export function checkFirewall(status: FullStatus | undefined, usualPort: number): Finding {
  const { address, port = usualPort, device } = status?.link ?? {};
  if (address && isLoopback(address))
    return note('firewall', `The pet listens only on ${address}, which Wi-Fi cannot reach. Leave out --bind for that.`);
  if (device?.address && !isLoopback(device.address)) return ok('firewall', `Packets arrive from ${device.address}.`);
  return note('firewall', `No Cardputer is heard over Wi-Fi. If yours is on this network, ${wayThrough(port)}`);
}
