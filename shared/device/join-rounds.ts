import { Text } from '../runtime/text.ts';
import { overwrite } from '../runtime/value.ts';
import type { Network } from '../spec/network.ts';
import { JOIN_FAULTS, type JoinFault, MAX_SSID_BYTES, SAVED_PLACES, savedSsid } from '../spec/wifi.ts';
import { type Credentials, savedCount, savedCredentials } from './saved-networks.ts';

const ROUND_RESTS_MS: readonly number[] = [5000, 10_000, 20_000, 40_000, 60_000];
const FAILURE_NEWS_MS = 8000;

/** What the console says of each fault. `twinpet wifi` passes it on. */
export const LOGGED_JOIN_FAULTS: Record<JoinFault, string> = {
  none: '',
  'not-found': 'not found; it may be out of range, or 5 GHz only',
  'no-answer': 'no answer; try nearer the router',
  'old-security': 'it uses WEP or WPA1; set the router to WPA2 or WPA3',
  enterprise: 'it wants a user name (802.1X), which is not supported',
  password: 'the password is probably wrong',
  'not-stored': 'it could not be saved',
};

interface JoinFailure {
  ssid: Text<typeof MAX_SSID_BYTES>;
  fault: JoinFault;
}

/** A round tries each saved network once. The rest that follows it is longer after each round that fails. */
export class JoinRounds {
  /** The most telling failure of the last whole round. */
  readonly failure: JoinFailure = { ssid: new Text(MAX_SSID_BYTES), fault: 'none' };
  private readonly soFar: JoinFailure = { ssid: new Text(MAX_SSID_BYTES), fault: 'none' };
  private place = 0;
  private failedRounds = 0;
  private newsForMs = 0;

  /** True for some seconds after the first round has failed. */
  get isNews(): boolean {
    return this.newsForMs > 0;
  }

  get restMs(): number {
    return ROUND_RESTS_MS[this.failedRounds - 1];
  }

  advance(elapsedMs: number): void {
    this.newsForMs = Math.max(this.newsForMs - elapsedMs, 0);
  }

  next(network: Network): Credentials {
    if (savedSsid(network, this.place) === '') this.place = 1 - this.place;
    return savedCredentials(network, this.place);
  }

  /** The network that is joined is the first to be tried if it is lost. */
  succeed(): void {
    this.failure.fault = 'none';
    this.soFar.fault = 'none';
    this.failedRounds = 0;
    this.newsForMs = 0;
  }

  /** Says whether that has ended the round. */
  fail(network: Network, ssid: string, fault: JoinFault): boolean {
    const isOver = this.soFar.fault !== 'none' || savedCount(network) < SAVED_PLACES;
    if (JOIN_FAULTS.indexOf(fault) > JOIN_FAULTS.indexOf(this.soFar.fault)) {
      this.soFar.ssid.set(ssid);
      this.soFar.fault = fault;
    }
    this.place = isOver ? 0 : 1 - this.place;
    if (!isOver) return false;

    if (this.failedRounds === 0) this.newsForMs = FAILURE_NEWS_MS;
    this.failedRounds = Math.min(this.failedRounds + 1, ROUND_RESTS_MS.length);
    overwrite(this.failure, this.soFar);
    this.soFar.fault = 'none';
    return true;
  }
}
