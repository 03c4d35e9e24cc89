import type { SceneRequest } from '../../features/motions/scene-schema.ts';
import type { SceneView } from '../../features/motions/scene-state.ts';
import type { Call, Topic } from './common.ts';

export const SCENE: Topic<SceneView> = 'scene';

// desktop/app/motion-routes.ts answers this, for commands too.
export const EDIT_SCENE: Call<SceneRequest, SceneView> = '/scene';

/** How often a page says again that its stage is in view, or that its music plays. */
export const RENEW_MS = 2000;
