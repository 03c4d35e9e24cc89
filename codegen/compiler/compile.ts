import { cppHeader, headerPathOf } from './cpp/header.ts';
import type { Module } from './model.ts';
import type { SharedSources } from './read/project.ts';
import { Reader } from './read/reader.ts';
import { refuseAny } from './refusal.ts';

/** Reads sources that TypeScript accepts into the model, or throws every refusal. */
export function compile(sources: SharedSources): Module[] {
  const { modules, refusals } = new Reader(sources).readAll();
  refuseAny(refusals);
  return modules;
}

/** Each module's header, by its path from the project's root. */
export function headersOf(modules: Module[]): [path: string, text: string][] {
  return modules.map((module) => [`firmware/${headerPathOf(module)}`, cppHeader(module)]);
}
