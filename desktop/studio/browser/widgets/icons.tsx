import type { JSX } from 'preact';

/** Each is one stroked path, in a square of 20. */
const PATHS = {
  add: 'M10 4v12M4 10h12',
  back: 'M12 4l-6 6 6 6',
  ball: 'M10 3a7 7 0 1 0 .01 0M4.5 6c4 1 8 5 9 10M15.5 6c-4 1-8 5-9 10',
  bowl: 'M3 10h14a7 6.5 0 0 1-14 0zM8 7c-1-1.5 1-2 0-3.5M12 7c-1-1.5 1-2 0-3.5',
  branch: 'M6 3v10a2 2 0 1 0 .01 0M14 7.5a2 2 0 1 0-.01 0q0 3.5-8 4.5',
  camera: 'M3 6.5h3l1.5-2h5l1.5 2h3V16H3zM10 8.5a2.5 2.5 0 1 0 .01 0',
  cardputer: 'M2.5 4h15v12h-15zM5.5 7h6v3h-6zM5.5 13h.01M8.5 13h.01M11.5 13h.01M14.5 13h.01',
  chat: 'M3 4h14v10H9l-4 3v-3H3zM7 9h.01M10 9h.01M13 9h.01',
  check: 'M4.5 10.5l3.5 3.5 7.5-8',
  close: 'M5.5 5.5l9 9M14.5 5.5l-9 9',
  eye: 'M2 10q8-10 16 0-8 10-16 0zM10 8a2 2 0 1 0 .01 0',
  face: 'M10 6c4 0 6.5 2.5 6.5 5.5S14 17 10 17s-6.5-2.5-6.5-5.5S6 6 10 6zM8 6Q8 3 5 3M12 6q0-3 3-3M7.5 11v.5M12.5 11v.5M9 14h2',
  folder: 'M2.5 5h5l2 2h8v9h-15z',
  follow: 'M7 4L3.5 7.5 7 11M3.5 7.5h8.5a4.25 4.25 0 0 1 0 8.5H8',
  forward: 'M8 4l6 6-6 6',
  gear: 'M10 7.7a2.3 2.3 0 1 0 .01 0M8.6 2.5h2.8l.5 2.2 1.7 1 2.2-.7 1.4 2.5-1.7 1.5v2l1.7 1.5-1.4 2.5-2.2-.7-1.7 1-.5 2.2H8.6l-.5-2.2-1.7-1-2.2.7-1.4-2.5 1.7-1.5V9L2.8 7.5 4.2 5l2.2.7 1.7-1z',
  heart: 'M10 16.5C1 11 2.5 4 6.8 4Q9 4 10 6.5 11 4 13.2 4c4.3 0 5.8 7-3.2 12.5z',
  import: 'M10 3v9M6.5 8.5L10 12l3.5-3.5M3.5 13v3.5h13V13',
  minus: 'M4 10h12',
  music: 'M7.5 14.5v-9.5l9-1.5V13M7.5 14.5a2 2 0 1 1-4 0 2 2 0 0 1 4 0M16.5 13a2 2 0 1 1-4 0 2 2 0 0 1 4 0',
  pause: 'M7 4.5v11M13 4.5v11',
  pin: 'M7 3h6M8 3v5l-3 4h10l-3-4V3M10 12v5.5',
  play: 'M6.5 4l9.5 6-9.5 6z',
  pose: 'M10 2.5a1.8 1.8 0 1 0 .01 0M4 6l6 3 6 1.5M10 9v3.5l-3 5M10 12.5l3.5 5',
  sliders: 'M3 6h7m4 0h3M3 14h3m4 0h7M12 4a2 2 0 1 0 .01 0M8 12a2 2 0 1 0 .01 0',
  sparkle: 'M9 4q1 6 6.5 7-5.5 1-6.5 6.5Q8 12 2.5 11 8 10 9 4zM15.5 2.5v4M13.5 4.5h4',
  sprout: 'M10 17v-6M10 12c-5 0-6.5-2.5-6.5-6C8 6 10 8 10 12zM10 10c0-4.5 2.5-6.5 6.5-6.5 0 4-2 6.5-6.5 6.5zM6 17h8',
  star: 'M10 2.8l2.2 4.7 5.1.6-3.8 3.5 1 5.1-4.5-2.5-4.5 2.5 1-5.1L2.7 8.1l5.1-.6z',
  terminal: 'M2.5 4h15v12h-15zM6 8l2.5 2L6 12M10.5 12.5H14',
  trash: 'M3.5 5.5h13M8 5.5V3h4v2.5M5 5.5L6 17h8l1-11.5M8.5 9v4.5M11.5 9v4.5',
  weather: 'M6 15.5a3.5 3.5 0 0 1-.4-7 4.6 4.6 0 0 1 9-.5 3.8 3.8 0 0 1-.6 7.5z',
};

export type IconName = keyof typeof PATHS;

export function Icon({ icon }: { icon: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[icon]} />
    </svg>
  );
}
