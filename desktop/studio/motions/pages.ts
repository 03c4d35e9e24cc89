// The rows of the motion menu's last two sections, in order.
import { motionFilesPage, proceduralsPage } from './library.tsx';
import type { ListedPage } from './page.ts';

export const LIBRARY_PAGES: ListedPage[] = [motionFilesPage, proceduralsPage];

export const MORE_PAGES: ListedPage[] = [];
