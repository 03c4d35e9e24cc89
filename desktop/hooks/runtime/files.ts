/** The folder in the pet's home that holds all that hooks and plugins read. */
export const HOOKS_FOLDER = 'hooks';
/** One line: the pet's process id, its port and its proof. */
export const PET_FILE = `${HOOKS_FOLDER}/pet`;
export const CURL_FILE = `${HOOKS_FOLDER}/curlrc`;
/** Not empty while the pet misses its deadlines. */
export const STALLED_FILE = `${HOOKS_FOLDER}/stalled`;
