import type { Desktop } from '../../app/start-desktop.ts';
import type { Routes } from '../../base/http/server.ts';
import type { Home } from '../../base/store/home.ts';
import type { Feed } from './feed.ts';

/** The server's side of one file of protocol/. It runs once, publishes its topics, and returns its routes. */
export type Service = (studio: { home: Home; feed: Feed; desktop: Desktop }) => Routes;
