// What a process and all its descendants use, as Linux reports it.
import { readdirSync, readFileSync } from 'node:fs';

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

function ofEachThread(pid: number, file: string): string[] {
  return readdirSync(`/proc/${pid}/task`).map((thread) => readFileSync(`/proc/${pid}/task/${thread}/${file}`, 'utf8'));
}

function familyOf(pid: number): number[] {
  const children = ofEachThread(pid, 'children').flatMap((list) => list.match(/\d+/g) ?? []);
  return [pid, ...children.map(Number).flatMap(familyOf)];
}

export function pssMegabytes(pid: number): number {
  const rollups = familyOf(pid).map((member) => readFileSync(`/proc/${member}/smaps_rollup`, 'utf8'));
  return sum(rollups.map((rollup) => Number(/^Pss:\s+(\d+)/m.exec(rollup)?.[1]))) / 1024;
}

/** From the scheduler, which counts nanoseconds where `stat` counts hundredths of a second. */
export function cpuMs(pid: number): number {
  const threads = familyOf(pid).flatMap((member) => ofEachThread(member, 'schedstat'));
  return sum(threads.map((times) => Number.parseInt(times, 10))) / 1e6;
}
