export interface AccessPoint {
  ssid: string;
  /** Empty for an open network. */
  password: string;
  signalDbm: number;
  /** How long it takes to admit or refuse. With `Infinity` it never answers. */
  joinMs: number;
  isHidden?: boolean;
  /** Why no password would do. */
  fault?: 'old security' | 'enterprise';
}

/** The one that a new simulator is on, from its first tick. */
export const VIRTUAL_NETWORK: AccessPoint = { ssid: 'Virtual network', password: '', signalDbm: -42, joinMs: 0 };

/** What the simulator can find. docs/setup.md lists them. */
export const VIRTUAL_ACCESS_POINTS: readonly AccessPoint[] = [
  { ssid: 'Lighthouse', password: 'Keeper#42', signalDbm: -61, joinMs: 1500 },
  VIRTUAL_NETWORK,
  { ssid: 'Far pier', password: '', signalDbm: -88, joinMs: Number.POSITIVE_INFINITY },
  { ssid: '海边咖啡', password: 'latte123', signalDbm: -73, joinMs: 2500 },
  { ssid: 'Cove', password: 'low tide', signalDbm: -55, joinMs: 1500, isHidden: true },
];

/** In the order of `WifiFault` in firmware/app/board.h. */
export const WIFI_FAULTS = ['none', 'password', 'not found', 'other', 'old security', 'enterprise'] as const;

const SCAN_MS = 2000;

/** The Wi-Fi half of firmware/app/board.h. */
export class VirtualRadio {
  private attempt?: { ssid: string; password: string; sinceMs: number };
  private scan?: { found: AccessPoint[]; endMs: number };

  constructor(private readonly world: { nowMs(): number; accessPoints(): readonly AccessPoint[] }) {}

  join(ssid: string, password: string): void {
    this.attempt = ssid === '' ? undefined : { ssid, password, sinceMs: this.world.nowMs() };
  }

  get isJoined(): boolean {
    return this.outcome() === 'joined';
  }

  get fault(): (typeof WIFI_FAULTS)[number] {
    const outcome = this.outcome();
    return outcome === 'password' || outcome === 'not found' ? outcome : 'none';
  }

  startScan(): void {
    if (!this.isJoined) this.attempt = undefined;
    const found = this.world.accessPoints().map((point) => (point.isHidden ? { ...point, ssid: '' } : point));
    this.scan = { found, endMs: this.world.nowMs() + SCAN_MS };
  }

  /** Nothing while a scan runs. */
  get scanned(): readonly AccessPoint[] | undefined {
    if (!this.scan) return [];
    return this.world.nowMs() < this.scan.endMs ? undefined : this.scan.found;
  }

  private outcome(): 'joined' | 'password' | 'not found' | undefined {
    if (!this.attempt) return undefined;
    const { ssid, password, sinceMs } = this.attempt;
    const elapsedMs = this.world.nowMs() - sinceMs;
    const point = this.world.accessPoints().find((each) => each.ssid === ssid);
    // The real radio passes over these too, as if they were not there.
    const isPassedOver = point?.fault !== undefined || (point?.password === '' && password !== '');
    if (!point || isPassedOver) return elapsedMs < SCAN_MS ? undefined : 'not found';
    if (elapsedMs < point.joinMs) return undefined;
    return point.password === password ? 'joined' : 'password';
  }
}
