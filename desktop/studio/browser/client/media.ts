import { MEDIA_PATH, type MediaItem } from '../../protocol/media.ts';
import { addressOf, request } from './calls.ts';

export function contentOf({ id }: MediaItem): Promise<Response> {
  return request(addressOf(MEDIA_PATH, { id }));
}
