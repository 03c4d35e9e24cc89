// The little stage beside the motion panels. It costs far less to draw than the beach, which pays for their text.
import { plot } from '../../canvas/canvas.ts';
import { FLOOR_PIXELS } from '../../draw/project.ts';
import { div, isqrt } from '../../runtime/integer.ts';
import { PET_SIZE, SCREEN_WIDTH } from '../../spec/screen.ts';
import { ACCENT_COLOUR, URGENT_COLOUR } from '../../ui/panel.ts';
import type { Painter } from '../painter.ts';

export const THEATRE_LEFT = 156;
export const THEATRE_HEIGHT = 118;
const THEATRE_WIDTH = SCREEN_WIDTH - THEATRE_LEFT;
export const THEATRE_MIDDLE = THEATRE_LEFT + div(THEATRE_WIDTH, 2);
export const THEATRE_PET_TOP = 14;
const THEATRE_FLOOR = THEATRE_PET_TOP + PET_SIZE - FLOOR_PIXELS;
const BOARDS_TOP = THEATRE_FLOOR - 10;
const APRON_TOP = THEATRE_HEIGHT - 7;
const FOOTLIGHTS = 10;
/** How far one swag of the curtain hangs down, column by column. */
const SWAG_DROPS: readonly number[] = [9, 11, 13, 14, 15, 15, 16, 16, 15, 15, 14, 13, 11, 9];

// RGB565.
const BACKDROP_COLOUR = 0x320d;
const SPOTLIGHT_COLOUR = 0x5353;
const BOARDS_COLOUR = 0x9b28;
const LIGHT_POOL_COLOUR = 0xe590;
const APRON_COLOUR = 0x51c5;
const CURTAIN_FOLD_COLOUR = 0x8925;

function drawSpotlitStage(painter: Painter): void {
  for (let top = 0; top < BOARDS_TOP; top += 4) {
    const half = 10 + div(top, 4);
    painter.fill(THEATRE_LEFT, top, THEATRE_WIDTH, 4, BACKDROP_COLOUR);
    painter.fill(THEATRE_MIDDLE - half, top, 2 * half, 4, SPOTLIGHT_COLOUR);
  }
  painter.fill(THEATRE_LEFT, BOARDS_TOP, THEATRE_WIDTH, APRON_TOP - BOARDS_TOP, BOARDS_COLOUR);
  for (let down = -7; down <= 7; down++) {
    const half = isqrt((56 - down * down) * 23);
    painter.fill(THEATRE_MIDDLE - half, THEATRE_FLOOR - 2 + down, 2 * half, 1, LIGHT_POOL_COLOUR);
  }
}

function drawValance(painter: Painter): void {
  for (let across = 0; across < THEATRE_WIDTH; across++) {
    const drop = SWAG_DROPS[across % SWAG_DROPS.length];
    painter.fill(THEATRE_LEFT + across, 0, 1, drop, drop < 12 ? CURTAIN_FOLD_COLOUR : ACCENT_COLOUR);
    plot(painter.canvas, THEATRE_LEFT + across, drop, URGENT_COLOUR);
  }
}

/** The footlights come on one by one, as the motion plays. */
export function drawTheatre(painter: Painter, playedPercent: number): void {
  drawSpotlitStage(painter);
  drawValance(painter);
  painter.fill(THEATRE_LEFT, APRON_TOP, THEATRE_WIDTH, THEATRE_HEIGHT - APRON_TOP, APRON_COLOUR);
  for (let light = 0; light < FOOTLIGHTS; light++) {
    const isLit = light * 100 < playedPercent * FOOTLIGHTS;
    painter.fill(THEATRE_LEFT + 4 + 8 * light, APRON_TOP + 2, 4, 3, isLit ? URGENT_COLOUR : BOARDS_COLOUR);
  }
}
