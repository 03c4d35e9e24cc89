// Arithmetic that plain operators would get wrong in one of the two languages.
// The C++ half is firmware/runtime/integer.h.

/** Divides, rounding towards zero. */
export function div(dividend: number, divisor: number): number {
  const quotient = dividend / divisor;
  if (divisor === 0 || quotient === 2 ** 31) throw new RangeError(`Cannot divide ${dividend} by ${divisor}`);
  return quotient | 0;
}

/** `(a * b) >> shift` with a 64-bit product, for a shift of 0 to 31. Only the low 32 bits of the result are kept. */
export function mulShift(a: number, b: number, shift: number): number {
  const product = a * b;
  if ((product | 0) === product) return product >> shift;
  if (Math.abs(product) <= Number.MAX_SAFE_INTEGER) return Math.floor(product / ((1 << shift) >>> 0)) | 0;
  return Number(BigInt.asIntN(32, (BigInt(a) * BigInt(b)) >> BigInt(shift)));
}

/** The square root, rounded down. It is 0 for a negative number. */
export function isqrt(value: number): number {
  return Math.sqrt(value) | 0;
}

/** Multiplies modulo 2³². */
export function wrapMul(a: number, b: number): number {
  return Math.imul(a, b);
}

/** Adds modulo 2³². */
export function wrapAdd(a: number, b: number): number {
  return (a + b) | 0;
}
