// Runs before each file of `npm test`, since one process runs many of them.
import { afterEach, vi } from 'vitest';

vi.useRealTimers();
// The tests' helpers are loaded again, so that their state is new and their hooks join this file.
vi.resetModules();

afterEach(() => void vi.restoreAllMocks().unstubAllEnvs());
