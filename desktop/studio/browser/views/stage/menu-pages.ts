// The rows of the motion menu's last two sections, in order.
import { cameraPage } from '../tools/camera/page.tsx';
import { gazePage } from '../tools/gaze/page.tsx';
import { importPage } from '../tools/import/page.tsx';
import { musicPage } from '../tools/music/page.tsx';
import { posePage } from '../tools/pose/page.tsx';
import { motionFilesPage, proceduralsPage } from './library.tsx';
import type { ListedPage } from './page.ts';

export const LIBRARY_PAGES: ListedPage[] = [motionFilesPage, musicPage, proceduralsPage];

export const MORE_PAGES: ListedPage[] = [posePage, cameraPage, gazePage, importPage];
