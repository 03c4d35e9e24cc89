import koffi, { type TypeObject } from 'koffi';
import type { Point } from '../../base/picture/geometry.ts';
import type { Xid } from './xlib.ts';

export const EventMask = {
  buttonPress: 1 << 2,
  buttonRelease: 1 << 3,
  structure: 1 << 17,
  substructure: 1 << 19,
  property: 1 << 22,
};

/** The parts of Xlib's events that matter here. A window is `arranged` when it is mapped, moved, resized or restacked. */
export type XEvent =
  | { kind: 'pressed' | 'released'; button: number; at: Point }
  | { kind: 'arranged'; window: Xid; overrideRedirect: boolean }
  | { kind: 'destroyed'; window: Xid }
  | { kind: 'property'; atom: Xid };

/** The size of Xlib's union of all events. */
export const EVENT_BYTES = 24 * koffi.sizeof('long');

const EventType = { buttonPress: 4, buttonRelease: 5, destroy: 17, map: 19, configure: 22, property: 28 };

const header = { type: 'int', serial: 'ulong', sendEvent: 'int', display: 'void *', reportedOn: 'ulong' };
const ButtonEvent = koffi.struct('ButtonEvent', {
  ...header,
  root: 'ulong',
  subwindow: 'ulong',
  time: 'ulong',
  x: 'int',
  y: 'int',
  rootX: 'int',
  rootY: 'int',
  state: 'uint',
  button: 'uint',
});
const DestroyEvent = koffi.struct('DestroyEvent', { ...header, window: 'ulong' });
const MapEvent = koffi.struct('MapEvent', { ...header, window: 'ulong', overrideRedirect: 'int' });
const ConfigureEvent = koffi.struct('ConfigureEvent', {
  ...header,
  window: 'ulong',
  geometry: koffi.array('int', 5),
  above: 'ulong',
  overrideRedirect: 'int',
});
const PropertyEvent = koffi.struct('PropertyEvent', { ...header, atom: 'ulong' });

export function decodeEvent(bytes: Buffer): XEvent | undefined {
  const fields = (layout: TypeObject): Record<string, number> => koffi.decode(bytes, layout);
  const type: number = koffi.decode(bytes, 'int');
  switch (type) {
    case EventType.buttonPress:
    case EventType.buttonRelease: {
      const { button, rootX, rootY } = fields(ButtonEvent);
      return { kind: type === EventType.buttonPress ? 'pressed' : 'released', button, at: { x: rootX, y: rootY } };
    }
    case EventType.map:
    case EventType.configure: {
      const { window, overrideRedirect } = fields(type === EventType.map ? MapEvent : ConfigureEvent);
      return { kind: 'arranged', window, overrideRedirect: overrideRedirect !== 0 };
    }
    case EventType.destroy:
      return { kind: 'destroyed', window: fields(DestroyEvent).window };
    case EventType.property:
      return { kind: 'property', atom: fields(PropertyEvent).atom };
    default:
      return undefined;
  }
}
