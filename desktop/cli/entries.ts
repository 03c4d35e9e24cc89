// The two ways into the bundle: launch.ts runs the program, and the build rehearses it.
export const run = (): Promise<unknown> => import('./main.ts');
export const rehearse = async (): Promise<void> => (await import('./rehearsal.ts')).rehearse();
