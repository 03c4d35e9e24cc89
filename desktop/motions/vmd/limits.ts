export const MAX_FILE_MB = 64;
export const MAX_FILE_BYTES = MAX_FILE_MB * 1024 * 1024;
export const MAX_FILE_MINUTES = 30;
