// Things that the pet holds or has beside it.
import { inked, lettering } from './inked.ts';

export const BALL = inked(`
  .....yyyww.....
  ...yyyyywwww...
  ..yyyyyywwwww..
  .wwwyyyywwwwww.
  .wwwwyywwwwwrr.
  wwwwwwwwwwwrrrR
  wwwwwwwwrrrrrrR
  wwbbbwwwrrrrrrR
  wbbbbbwwrrrrrRR
  bbbbbwwwwrrrrRR
  .bbbbwwwwwwrRR.
  .bbbbwwwwwwwWW.
  ..bbbwwwwwWWW..
  ...bbwwwWWWW...
  .....BWWWW.....
`);

export const TURNED_BALL = inked(`
  .....wwwrr.....
  ...wwwwwrrrr...
  ..wwwwwwrrrrr..
  .yyywwwwrrrrrr.
  .yyyywwrrrrrww.
  yyyyywwwrrrwwwW
  yyyyywwwwwwwwwW
  yywwwwwwwwwwwwW
  ywwwwwbbwwwwwWW
  wwwwwbbbbwwwwWW
  .wwwwbbbbbbwWW.
  .wwwwbbbbbbbBB.
  ..wwwbbbbbBBB..
  ...wwbbbBBBB...
  .....WBBBB.....
`);

export const MAGNIFIER = inked(`
  ......yyyyyyy......
  ....yyyyyyyyyyy....
  ...yyyyaaaaayyyy...
  ..yyyaaaaaaaaayyy..
  .yyyaaa####aaaayyY.
  .yyaaa######aaaaYY.
  yyyaa#www####aaaYYY
  yyaaa#www####aaaaYY
  yyaaa#www####aaaAYY
  yyaaa########aaAAYY
  yyaaa########aAAAYY
  yyaaa########AAAAYY
  yyyaa#####w##AAAYYY
  .yyaaa######AAAAYY.
  .yyyaaa####AAAAYYY.
  ..yyyaaaaAAAAAYYY..
  ...yyYYaAAAAYYYY...
  ....YYYYYYYYYYY....
  ....TTYYYYYYY......
  ...TTc.............
  ...TTc.............
  ..TTc..............
  ..TTc..............
  .TTc...............
  .TTc...............
  TTc................
`);

export const KEYBOARD = inked(`
  ...SSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSS...
  ..SSrrSwwSwwSwwSwwSwwSwwSwwSwwSwwSwwwwSS..
  ..SSRRSWWSWWSWWSWWSWWSWWSWWSWWSWWSWWWWSS..
  .SSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSS.
  .SSwwwwSwwSwwSwwSwwSwwSwwSwwSwwSwwSgggSSS.
  .SSWWWWSWWSWWSWWSWWSWWSWWSWWSWWSWWSgggSSS.
  SSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSS
  SSwwwSwwwSwwwwwwwwwwwwwwwwwwwwwwSwwwSwwwSS
  SSWWWSWWWSWWWWWWWWWWWWWWWWWWWWWWSWWWSWWWSS
  SSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSS
`);

export const CODE = lettering(`
  .SSSSSSSSSSSSSSSSS.
  SSrSySgSSSSSSSSSSSS
  S#################S
  S#################S
  S###g#####w##g####S
  S##g######w###g###S
  S#g######w#####g##S
  S##g####w#####g###S
  S###g###w####g####S
  S#################S
  .SSSSSSSSSSSSSSSSS.
`);

export const MAT = inked(`
  ..ppppp.............................................
  .ppPPPpp............................................
  ppPpppPpp#pppppppppppppppppppppppppppppppppppppp....
  ppPpPpPpp#ppppppppppppppppppppppppppppppppppppppp...
  ppPpPPppp#pppppppppppppppppppppppppppppppppppppppp..
  .pPppppp#pppppppppppppppppppppppppppppppppppppppppp.
  .ppPPPPPpppppppppppppppppppppppppppppppppppppppppppp
  ...PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPP
`);

export const ALARM_CLOCK = inked(`
  .yyy...s...yyy.
  yyyy..sss..yyyy
  yyY..bbbbb..yYY
  .Y.bbwwwwwbb.Y.
  ..bbwww#wwwbb..
  ..bwwww#wwwwb..
  .bwwwww#wwwwwB.
  .bwwwww#wwwwwB.
  .bwwwww###wwwB.
  .bwwwwwwwwwwWB.
  ..bwwwwwwwwWB..
  ..bbwwwwwWWBB..
  ...bBBWWWBBB...
  ..ss.BBBBB.ss..
  ..ss.......ss..
`);

export const SUN = inked(`
  ........o........
  .......ooo.......
  ..oo...ooo...oo..
  ..ooo.yyyyy.ooo..
  ...oyyyyyyyyyo...
  ....ywwyyyyyy....
  ...yywyyyyyyyy...
  .ooyyy#yyy#yyyoo.
  oooyyy#yyy#yyyooo
  .ooyyyyyyyyyyYoo.
  ...yyyy###yyyY...
  ....yyyyyyyyY....
  ...oyyyyyyYYYo...
  ..ooo.YYYYY.ooo..
  ..oo...ooo...oo..
  .......ooo.......
  ........o........
`);

export const HOURGLASS = inked(`
  TTTTTTTTTTT
  ccccccccccc
  .aaaaaaaaa.
  .ayyyyyyya.
  .aayyyyyaa.
  ..aayyyaa..
  ...aayaa...
  ....aya....
  ...aayaa...
  ..aaayaaa..
  .aaaayaaaa.
  .aaayyyaaa.
  .ayyyyyyya.
  TTTTTTTTTTT
  ccccccccccc
`);

export const TROPHY = inked(`
  ...yyyyyyyyy...
  yyyywyyyyyYYyyy
  y..ywyyyyyYY..y
  y..ywyyyyyYY..y
  yy.ywyyyyyYY.yy
  .yyyyyyyyyYYyy.
  ....yyyyyYY....
  .....yyyYY.....
  ......yyY......
  ......yyY......
  .....yyyYY.....
  ....TTTTTTT....
  ....ccccccc....
`);

export const GLOVE = inked(`
  .....bbbbbbB....
  .....bbbbbbB....
  .....bbbbbbB....
  .....bbbbbbB....
  .....bbbbbbB....
  ....BBBBBBBBB...
  ....BBBBBBBBB...
  ....wwwwwwwwW...
  ...wwwwwwwwwwW..
  ..wwwwwwwwwwwwW.
  .wwwwwwwwwwwwwW.
  wwwwwwwwwwwwwwWW
  wwww.wwww#ww#wWW
  www...www#ww#wW.
  www...wwW#wW#WW.
  wwwW.wwwW.WW....
  .wwW.wwW........
  ..WW.WW.........
`);
