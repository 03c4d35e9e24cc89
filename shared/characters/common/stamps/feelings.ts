// Small effects that show how the pet feels.
import { inked } from './inked.ts';

export const HEART = inked(`
  .ppp...ppp.
  pwwpp.ppppp
  pwppppppppP
  ppppppppppP
  .ppppppppP.
  ..ppppppP..
  ...ppppP...
  ....ppP....
  .....P.....
`);

export const SMALL_HEART = inked(`
  .pp.pp.
  pwppppp
  ppppppP
  .ppppP.
  ..ppP..
  ...P...
`);

export const DROP = inked(`
  ..a..
  ..a..
  .aaA.
  awaAA
  awaAA
  aaAAA
  .AAA.
`);

export const DROPLET = inked(`
  .a.
  .a.
  awA
  aAA
  .A.
`);

export const PUFF = inked(`
  ...www...
  .wwwwww..
  wwwwwwwww
  wwwwwwwWW
  .WWwWWWW.
`);

export const SMALL_PUFF = inked(`
  .www.
  wwwwW
  .WWW.
`);

export const SMOKE = inked(`
  ...sss...
  .ssWWss..
  ssWssssss
  sssssssSS
  sssssSSSS
  .SSS.SSS.
`);

export const RAIN_CLOUD = inked(`
  ........sssss..........
  ......ssWWWssss........
  .....sWWsssssss.ssss...
  ..sssssssssssssssWWss..
  .sWWsssssssssssssssssS.
  sWssssssssssssssssssssS
  sssssssssssssssssssssSS
  SsssssSssssssssSssssSSS
  .SSSSSSSSSSSSSSSSSSSSS.
  ..SSSS..SSSSSS..SSSSS..
`);

export const BUBBLE = inked(`
  ..aaa..
  .awwaa.
  awaaaaA
  awaaaaA
  aaaaaAA
  .aaaAA.
  ..AAA..
`);

export const SMALL_BUBBLE = inked(`
  .aa.
  awaA
  aaAA
  .AA.
`);

export const SPEED_LINES = inked(`
  wwwwwwwww....
  .............
  .............
  .............
  .............
  ...wwwwwwwwww
  .............
  .............
  .............
  .............
  ..wwwwww.....
`);

export const MOTION_ARCS = inked(`
  ....www...
  ..www.....
  .ww.......
  .w.......w
  ww.....ww.
  w......w..
  w......w..
`);

export const CRUMB = inked(`
  tt.
  ttt
  tTT
`);
