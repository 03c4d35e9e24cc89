// Which of a heap of files are packs. The studio's page uses this too.
import { MAX_MANIFEST_BYTES } from '../limits.ts';

/** A file of a zip, a drop or an upload. */
export interface GivenFile {
  /** With `/` between its parts. */
  path: string;
  size: number;
  read(): Promise<Uint8Array>;
}

/** Where a folder has several, the earliest is used. */
export const MANIFEST_NAMES = ['rig.json', 'pet.json', 'avatar.json', 'manifest.json'];
const MANIFEST_KEY = /"(characters|extends|shapes|spritesheetPath)"\s*:/;

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);
const isJson = ({ path }: GivenFile): boolean => /\.json$/i.test(path);
/** Also those that no pack may use, so that one which does is told why. */
const isPicture = ({ path }: GivenFile): boolean => /\.(a?png|webp|jpe?g|gif|bmp|svg|avif)$/i.test(path);

/** What archivers and tools leave among a pack's files. */
export function isClutter(name: string): boolean {
  return (name.startsWith('.') && name !== '.' && name !== '..') || name === '__MACOSX' || name === 'node_modules';
}

/** Other programs have a `manifest.json` too, and a pack's manifest may be given under any name. */
async function isManifest(file: GivenFile, hasPictures: boolean): Promise<boolean> {
  const name = nameOf(file.path);
  if (name === 'manifest.json' ? hasPictures : MANIFEST_NAMES.includes(name)) return true;
  if (file.size > MAX_MANIFEST_BYTES) return false;
  return MANIFEST_KEY.test(new TextDecoder().decode(await file.read().catch(() => undefined)));
}

/** Each pack is its manifest, and then the pictures in and below that one's folder. */
export async function sortOutPacks<T extends GivenFile>(files: T[]): Promise<{ packs: T[][]; others: T[] }> {
  const [jsons, pictures] = [files.filter(isJson), files.filter(isPicture)];
  const paths = new Set(jsons.map(({ path }) => path));
  const isAlone = jsons.length === 1 && pictures.length === files.length - 1;
  const packs: T[][] = [];
  for (const json of jsons) {
    const folder = folderOf(json.path);
    const earlier = MANIFEST_NAMES.slice(0, Math.max(MANIFEST_NAMES.indexOf(nameOf(json.path)), 0));
    if (earlier.some((name) => paths.has(folder + name))) continue;
    const own = pictures.filter(({ path }) => path.startsWith(folder));
    if (isAlone || (await isManifest(json, own.length > 0))) packs.push([json, ...own]);
  }
  const packed = new Set(packs.flat());
  return { packs, others: files.filter((file) => !packed.has(file)) };
}
