/** Indexes are checked and signed overflow traps, so that a bug stops the simulator rather than hide in it. */
export const COMPILE = [
  '-std=c++17',
  '-Wall',
  '-Wextra',
  '-Werror',
  '-fno-exceptions',
  '-fno-rtti',
  '-DTWINPET_CHECKED',
  '-fsanitize=signed-integer-overflow,shift,integer-divide-by-zero',
  '-fsanitize-trap=all',
];
export const LINK = ['-mexec-model=reactor', '-Wl,--strip-debug'];

/** The first compiles in about half the time, which suits a program that is asked only a few things. */
export type Optimisation = '-O0' | '-O2';
