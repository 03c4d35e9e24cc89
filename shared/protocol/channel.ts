// One end of a connection. Numbered messages take effect in order and exactly once, whichever path each one takes.
// It keeps only the numbers: each end keeps each message until `acked` has reached it.
import { SILENCE_MS } from './beacon.ts';
import type { Envelope } from './envelope.ts';
import { HEARTBEAT_MS, MAX_IN_FLIGHT, RETRY_MS, USB_QUIET_MS } from './link.ts';

export type Path = 'usb' | 'udp';

export const NOTHING_TO_SEND = 0;

export interface Channel {
  /** The numbers of the last message that was queued, sent, and acknowledged. */
  queued: number;
  sent: number;
  acked: number;
  retryInMs: number;

  /** The number of the last message that was acted on. */
  received: number;
  owesAck: boolean;
  beatInMs: number;

  silentMs: number;
  usbSilentMs: number;
}

export function newChannel(path: Path): Channel {
  return {
    queued: 0,
    sent: 0,
    acked: 0,
    retryInMs: 0,
    received: 0,
    owesAck: false,
    beatInMs: 0,
    silentMs: 0,
    usbSilentMs: path === 'usb' ? 0 : SILENCE_MS,
  };
}

/** Gives a new message its number. */
export function enqueue(channel: Channel): number {
  channel.queued++;
  return channel.queued;
}

/** The number of a message to send now, for the first time or again. */
export function nextToSend(channel: Channel): number {
  if (channel.sent === channel.queued || channel.sent - channel.acked >= MAX_IN_FLIGHT) return NOTHING_TO_SEND;
  if (channel.sent === channel.acked) channel.retryInMs = RETRY_MS;
  channel.sent++;
  return channel.sent;
}

/** Says whether a heartbeat is due, and if so counts it as sent. A late one is made up for, so that the rate holds. */
export function takeBeat(channel: Channel): boolean {
  if (channel.beatInMs > 0) return false;
  channel.beatInMs = (channel.beatInMs % HEARTBEAT_MS) + HEARTBEAT_MS;
  return true;
}

export function passChannelTime(channel: Channel, elapsedMs: number): void {
  const stepMs = Math.min(elapsedMs, SILENCE_MS);
  channel.silentMs = Math.min(channel.silentMs + stepMs, SILENCE_MS);
  channel.usbSilentMs = Math.min(channel.usbSilentMs + stepMs, SILENCE_MS);
  channel.beatInMs = Math.max(channel.beatInMs - stepMs, -SILENCE_MS);
  channel.retryInMs = Math.max(channel.retryInMs - stepMs, 0);
  if (channel.retryInMs === 0) channel.sent = channel.acked;
}

/** Does not wait for the cable to be missed. */
export function leaveUsb(channel: Channel): void {
  channel.usbSilentMs = SILENCE_MS;
}

/** Notes any message of the connection. Says whether it is to be acted on, rather than a repeat or ahead of its turn. */
export function receiveOn(channel: Channel, envelope: Envelope, path: Path): boolean {
  channel.silentMs = 0;
  if (path === 'usb') channel.usbSilentMs = 0;
  // A cable that works only one way is no path.
  if (path === 'usb' && (envelope.isDeaf ?? false)) leaveUsb(channel);

  const ack = envelope.ack ?? 0;
  if (ack > channel.acked && ack <= channel.queued) {
    channel.acked = ack;
    channel.sent = Math.max(channel.sent, ack);
    channel.retryInMs = RETRY_MS;
  }

  if (envelope.sequence === undefined) return true;
  // Numbered messages go by the better path only, so the other end has lost the cable.
  if (path === 'udp') leaveUsb(channel);
  channel.owesAck = true;
  if (envelope.sequence !== channel.received + 1) return false;
  channel.received++;
  return true;
}

export function bestPath(channel: Channel): Path {
  return channel.usbSilentMs < USB_QUIET_MS ? 'usb' : 'udp';
}

export function isLost(channel: Channel): boolean {
  return channel.silentMs >= SILENCE_MS;
}
