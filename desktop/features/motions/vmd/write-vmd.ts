// Writes VMD files, from values as MikuMikuDance holds them: its z points away from the viewer.
import Encoding from 'encoding-japanese';
import { MODEL_NAME_BYTES, NAME_BYTES, SIGNATURE_BYTES, SWITCH, VMD_SIGNATURE } from './format.ts';
import { flipTurn, NO_TURN, ORIGIN, type Point, type Turn, turnBy } from './space.ts';
import { type Curve, STRAIGHT } from './track.ts';

export interface VmdBoneKey {
  name: string;
  frame: number;
  move?: Point;
  turn?: Turn;
  /** For x, y, z and the turn, on the way to this key. */
  curves?: readonly Curve[];
}

export interface VmdMorphKey {
  name: string;
  frame: number;
  weight: number;
}

interface VmdCameraKey {
  frame: number;
  distance?: number;
  target?: Point;
  /** In radians. */
  angles?: Point;
  /** The angle of view, in degrees. */
  view?: number;
  /** For x, y, z, the angles, the distance and the view. */
  curves?: readonly Curve[];
}

interface VmdSwitchKey {
  frame: number;
  /** Whether each of these IK bones is at work. */
  isOn: Readonly<Record<string, boolean>>;
}

export interface VmdContent {
  model?: string;
  bones?: readonly VmdBoneKey[];
  morphs?: readonly VmdMorphKey[];
  cameras?: readonly VmdCameraKey[];
  switches?: readonly VmdSwitchKey[];
}

/** A turn as a file holds it, from the degrees that it comes to on a rig. */
export function fileTurn(angles: Point): Turn {
  return flipTurn(turnBy(angles));
}

export function shiftJis(text: string): number[] {
  return Encoding.convert(Encoding.stringToCode(text), { from: 'UNICODE', to: 'SJIS' });
}

const padded = (bytes: number[], size: number): number[] => Array.from({ length: size }, (_, at) => bytes[at] ?? 0);
const field = (text: string, size: number): number[] => padded(shiftJis(text), size);
const count = (value: number): number[] => [...new Uint8Array(Uint32Array.of(value).buffer)];
const floats = (...values: number[]): number[] => [...new Uint8Array(Float32Array.from(values).buffer)];

function boneBytes({ name, frame, move = ORIGIN, turn = NO_TURN, curves = [] }: VmdBoneKey): number[] {
  const channels = [0, 1, 2, 3];
  const row = channels.flatMap((handle) => channels.map((channel) => (curves[channel] ?? STRAIGHT)[handle]));
  // In the first row, two bytes switch physics instead.
  const rows = channels.flatMap((shift) => padded(row.slice(shift), row.length)).fill(0, 2, 4);
  return [...field(name, NAME_BYTES), ...count(frame), ...floats(...move, ...turn), ...rows];
}

function morphBytes({ name, frame, weight }: VmdMorphKey): number[] {
  return [...field(name, NAME_BYTES), ...count(frame), ...floats(weight)];
}

function cameraBytes(key: VmdCameraKey): number[] {
  const { frame, distance = -45, target = [0, 10, 0], angles = ORIGIN, view = 30, curves = [] } = key;
  const handles = [0, 1, 2, 3, 4, 5].flatMap((channel) => {
    const [x1, y1, x2, y2] = curves[channel] ?? STRAIGHT;
    return [x1, x2, y1, y2];
  });
  return [...count(frame), ...floats(distance, ...target, ...angles), ...handles, ...count(view), 0];
}

function switchBytes({ frame, isOn }: VmdSwitchKey): number[] {
  const switches = Object.entries(isOn).map(([name, on]) => [...field(name, SWITCH.isOn), Number(on)]);
  return [...count(frame), 1, ...count(switches.length), ...switches.flat()];
}

export function writeVmd({ model = '', bones = [], morphs = [], cameras = [], switches = [] }: VmdContent): Uint8Array {
  const sections = [
    bones.map(boneBytes),
    morphs.map(morphBytes),
    cameras.map(cameraBytes),
    [],
    [],
    switches.map(switchBytes),
  ];
  const head = [field(`${VMD_SIGNATURE} 0002`, SIGNATURE_BYTES), field(model, MODEL_NAME_BYTES)];
  return Uint8Array.from([...head, ...sections.flatMap((keys) => [count(keys.length), ...keys])].flat());
}
