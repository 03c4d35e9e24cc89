import { cosine, mix, sine, times } from './fixed.ts';

/** x points right, y up and z at the viewer. */
export interface Vector {
  x: number;
  y: number;
  z: number;
}

/** A rotation, as the places where it sends the three axes. */
export interface Rotation {
  x: Vector;
  y: Vector;
  z: Vector;
}

export function sum(a: Vector, b: Vector): Vector {
  return { x: a.x + b.x, y: a.y + b.y, z: a.z + b.z };
}

export function scaled(vector: Vector, fraction: number): Vector {
  return { x: times(vector.x, fraction), y: times(vector.y, fraction), z: times(vector.z, fraction) };
}

/** In the unit of `a`, where `b` holds fractions. */
export function dot(a: Vector, b: Vector): number {
  return times(a.x, b.x) + times(a.y, b.y) + times(a.z, b.z);
}

export function moveTowards(vector: Vector, goal: Vector, fraction: number): void {
  vector.x = mix(vector.x, goal.x, fraction);
  vector.y = mix(vector.y, goal.y, fraction);
  vector.z = mix(vector.z, goal.z, fraction);
}

export function rotated(vector: Vector, by: Rotation): Vector {
  return {
    x: times(vector.x, by.x.x) + times(vector.y, by.y.x) + times(vector.z, by.z.x),
    y: times(vector.x, by.x.y) + times(vector.y, by.y.y) + times(vector.z, by.z.y),
    z: times(vector.x, by.x.z) + times(vector.y, by.y.z) + times(vector.z, by.z.z),
  };
}

/** `inner` first, then `outer`. */
export function combined(inner: Rotation, outer: Rotation): Rotation {
  return { x: rotated(inner.x, outer), y: rotated(inner.y, outer), z: rotated(inner.z, outer) };
}

/** Turns about z, then x, then y. */
export function rotationBy(angles: Vector): Rotation {
  const sinX = sine(angles.x);
  const cosX = cosine(angles.x);
  const sinY = sine(angles.y);
  const cosY = cosine(angles.y);
  const sinZ = sine(angles.z);
  const cosZ = cosine(angles.z);
  const sinXSinY = times(sinX, sinY);
  const sinXCosY = times(sinX, cosY);
  return {
    x: {
      x: times(cosZ, cosY) + times(sinZ, sinXSinY),
      y: times(sinZ, cosX),
      z: times(sinZ, sinXCosY) - times(cosZ, sinY),
    },
    y: {
      x: times(cosZ, sinXSinY) - times(sinZ, cosY),
      y: times(cosZ, cosX),
      z: times(cosZ, sinXCosY) + times(sinZ, sinY),
    },
    z: { x: times(cosX, sinY), y: -sinX, z: times(cosX, cosY) },
  };
}
