// The script that the binary starts with. It also stands in for Node where Twinpet itself would call that.
import { realpathSync } from 'node:fs';
import { runMain } from 'node:module';
import { join, resolve, sep } from 'node:path';
import { getAsset } from 'node:sea';
import { constants, runInThisContext } from 'node:vm';
import { brotliDecompressSync } from 'node:zlib';
import packageJson from '../../../package.json' with { type: 'json' };
import { cacheFolder } from '../../base/store/cache.ts';
import { INDEX_ASSET, unpack } from './unpack.ts';

const [executable, , ...args] = process.argv;

function unpackOrExit(): string {
  try {
    const index = JSON.parse(getAsset(INDEX_ASSET, 'utf8'));
    return unpack(join(cacheFolder(), 'releases'), index, (name) => brotliDecompressSync(getAsset(name)));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    console.error(
      `twinpet: Cannot unpack into ${cacheFolder()} (${code}). Make room there, and check its permissions.`,
    );
    return process.exit(1);
  }
}

if (args[0] === '--no-warnings' && args[1] === '-e') {
  // A hook on Windows. It needs none of the files.
  process.removeAllListeners('warning');
  process.argv = [executable, ...args.slice(3)];
  runInThisContext(args[2], { importModuleDynamically: constants.USE_MAIN_CONTEXT_DEFAULT_LOADER });
} else {
  const root = realpathSync(unpackOrExit());
  // `fork` names one of our own scripts.
  const isChild = args[0]?.startsWith(root + sep);
  process.argv = [executable, ...(isChild ? [] : [resolve(root, packageJson.bin.twinpet)]), ...args];
  runMain();
}
