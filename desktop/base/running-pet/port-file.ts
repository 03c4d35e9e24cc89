/** It is in the home while a pet runs there, and after one was killed. */
export const PORT_FILE = 'port';
