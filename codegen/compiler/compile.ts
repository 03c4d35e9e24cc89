import { cppHeader } from './cpp/header.ts';
import type { Module } from './model.ts';
import type { Options } from './options.ts';
import type { Sources } from './read/project.ts';
import { Reader } from './read/reader.ts';
import { refuseAny } from './refusal.ts';

/** Reads the sources into the model, or throws every refusal. */
export function compile(sources: Sources): Module[] {
  refuseAny(sources.foreignImports());
  refuseAny(sources.typeErrors());
  const { modules, refusals } = new Reader(sources).readAll();
  refuseAny(refusals);
  return modules;
}

/** Each module's header, by its path. None may take the place of another, or of the `others` that lie beside them. */
export function headersOf(modules: Module[], options: Options, others: string[] = []): Map<string, string> {
  for (const { header, file } of modules) {
    if (others.includes(header)) throw new Error(`${file} would become ${header}, which is taken. Rename it.`);
    const first = modules.find((each) => each.header === header)?.file;
    if (first !== file) throw new Error(`${first} and ${file} would both become ${header}. Rename one.`);
  }
  return new Map(modules.map((module) => [module.header, cppHeader(module, options)]));
}
