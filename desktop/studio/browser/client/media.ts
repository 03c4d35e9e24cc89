import { addressOf, request } from '../shell/calls.ts';
import { SHELF_PATH, type ShelfItem } from './protocol.ts';

export function contentOf({ id }: ShelfItem): Promise<Response> {
  return request(addressOf(SHELF_PATH, { id }));
}
