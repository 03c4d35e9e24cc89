// The rows of the motion menu's last two sections, in order.

import type { ListedMenuPage } from './common/menu-page.ts';
import { motionFilesPage, proceduralsPage } from './library.tsx';
import { cameraPage } from './tools/camera.tsx';
import { gazePage } from './tools/gaze.tsx';
import { importPage } from './tools/import.tsx';
import { musicPage } from './tools/music.tsx';
import { posePage } from './tools/pose.tsx';

export const LIBRARY_PAGES: ListedMenuPage[] = [motionFilesPage, musicPage, proceduralsPage];

export const MORE_PAGES: ListedMenuPage[] = [posePage, cameraPage, gazePage, importPage];
