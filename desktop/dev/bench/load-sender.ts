// A process of its own, as hooks are, so that sending takes none of the pet's time.
import { sendLoad } from './hook-traffic.ts';

const load: Parameters<typeof sendLoad> = JSON.parse(process.argv[2]);
console.log(await sendLoad(...load));
