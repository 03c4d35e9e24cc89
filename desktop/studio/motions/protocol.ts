import type { SceneRequest } from '../../motions/scene-schema.ts';
import type { SceneView } from '../../motions/scene-state.ts';
import type { Call, Topic } from '../protocol.ts';

export const SCENE: Topic<SceneView> = 'scene';

// desktop/motions/routes.ts answers this, for commands too.
export const ORDER: Call<SceneRequest, SceneView> = '/scene';
