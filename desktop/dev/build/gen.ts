// `npm run gen`. The desktop is bundled again after the generator, so that both platforms change together.
import '../../../codegen/main.ts';
import { bundle } from './bundle.ts';

await bundle();
