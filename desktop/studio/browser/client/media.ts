import { SHELF_PATH, type ShelfItem } from '../../protocol/media.ts';
import { addressOf, request } from './calls.ts';

export function contentOf({ id }: ShelfItem): Promise<Response> {
  return request(addressOf(SHELF_PATH, { id }));
}
