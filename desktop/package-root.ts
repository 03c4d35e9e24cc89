import { fileURLToPath } from 'node:url';

/** This file runs from desktop/ or, bundled, from dist/. Both lie just below the package's root. */
export const PACKAGE_ROOT = fileURLToPath(new URL('..', import.meta.url));
