import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type DesktopOptions, startDesktop } from '../app/start-desktop.ts';
import { LOOPBACK } from '../base/http/server.ts';
import { Home } from '../base/store/home.ts';
import { prePair } from '../device/simulator/pre-pair.ts';
import { Simulator } from '../device/simulator/simulator.ts';
import { hasPairingKey } from '../device/simulator/storage.ts';
import { studioRoutes } from '../studio/studio-routes.ts';
import { onExit } from './on-exit.ts';
import { describeLeader, printChanges } from './run.ts';
import { showPage } from './show-page.ts';

/** The two platforms share a process, but only the socket links them. */
export async function demo(options: Omit<DesktopOptions, 'bind' | 'serial'> & { open: boolean }): Promise<void> {
  const home = new Home(mkdtempSync(join(tmpdir(), 'twinpet-demo-')));
  onExit(() => rmSync(home.folder, { recursive: true, force: true }));
  prePair(home);

  const desktop = await startDesktop(home, { ...options, bind: LOOPBACK, serial: 'off' });
  const { loop, listener, keeper, routes, server, stop } = desktop;
  onExit(stop);
  const simulator = await Simulator.load(home, { host: LOOPBACK, port: listener.address.port });
  Object.assign(routes, studioRoutes(home, { desktop, simulator }));
  // There is no cable to pair by after a reset.
  simulator.on('starting', () => {
    if (hasPairingKey(home)) return;
    prePair(home);
    // At once, or the device's farewell under the old key would unpair the new one.
    keeper.reload();
  });
  simulator.setPower(true);

  await showPage(server.pageAddress, options.open && !options.headless);
  console.log(`The desktop pet listens on UDP port ${listener.address.port}. Ctrl+C stops both.`);
  printChanges(loop, describeLeader);
}
