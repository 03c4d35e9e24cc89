// `npm run gen`. The desktop is bundled again after the generator, so that both platforms change together.
// Under `--watch` the generator never ends, and the bundle is left to the next `npm start`.
import '../../../codegen/main.ts';

await (await import('./bundle.ts')).bundle();
