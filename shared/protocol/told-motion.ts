// A motion's settings in a `motion` message, both ways, and what a `scene` message makes the device forget.
import { OFFSET_COUNT } from '../motion/act.ts';
import type { ListedLayer, ListedMotion, MotionTable } from '../motion/motion-table.ts';
import { isProcedural } from '../motion/scene.ts';
import { List } from '../runtime/list.ts';
import { copy } from '../runtime/value.ts';
import { MASKS, MAX_LAYERS } from '../spec/motions.ts';
import { appendHexNumber, HEX_WORD_BYTES, hexByteCount, hexNumberAt, isInHexList } from './hex-list.ts';
import { LAYER_WORDS, type MotionMessage, OFFSET_BYTES, type SceneMessage } from './motion-messages.ts';

export function tellLayer(message: MotionMessage, layer: ListedLayer): void {
  appendHexNumber(message.layers, layer.dance);
  appendHexNumber(message.layers, layer.weight);
  appendHexNumber(message.layers, MASKS.indexOf(layer.mask));
}

export function tellOffsets(message: MotionMessage, degrees: Readonly<Int16Array>): void {
  if (degrees.every((each) => each === 0)) return;
  for (const each of degrees) appendHexNumber(message.offsets, each, OFFSET_BYTES);
}

export function toldMotion(message: MotionMessage): ListedMotion {
  const listed: ListedMotion = {
    motion: message.motion,
    dance: message.dance,
    lengthMs: message.lengthMs,
    speed: message.speed,
    name: copy(message.name),
    layers: new List(MAX_LAYERS),
    offsetDegrees: new Int16Array(OFFSET_COUNT),
  };
  const layers = message.layers.toString();
  for (let at = 0; at < hexByteCount(layers); at += LAYER_WORDS * HEX_WORD_BYTES) {
    listed.layers.push({
      dance: hexNumberAt(layers, at),
      weight: Math.min(hexNumberAt(layers, at + HEX_WORD_BYTES), 100),
      mask: MASKS[hexNumberAt(layers, at + 2 * HEX_WORD_BYTES) % MASKS.length],
    });
  }
  for (let index = 0; index < OFFSET_COUNT; index++) {
    const bits = hexNumberAt(message.offsets.toString(), index * OFFSET_BYTES, OFFSET_BYTES);
    listed.offsetDegrees[index] = ((bits ^ 0x8000) - 0x8000) % 360;
  }
  return listed;
}

/** Says whether there were any. */
export function forgetUnnamedFiles(table: MotionTable, scene: SceneMessage): boolean {
  const count = table.listed.length;
  for (let index = count - 1; index >= 0; index--) {
    const { motion } = table.listed.at(index);
    const isNamed = isInHexList(scene.loaded.toString(), motion) || isInHexList(scene.unloaded.toString(), motion);
    if (!isNamed && !isProcedural(motion)) table.listed.removeAt(index);
  }
  return table.listed.length < count;
}
