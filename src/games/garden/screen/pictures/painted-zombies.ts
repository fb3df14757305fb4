import { paintings, type Painting } from './painting.ts';

/** Without their legs. */
export const ZOMBIE_PAINTINGS: Record<string, Painting> = {
  ...paintings(
    ['shambler', 'potter', 'potter-bare', 'jogger', 'leaper', 'leaper-spent'],
    `
    ¦           ¦    ####   ¦           ¦           ¦  ##   ##  ¦           ¦
    ¦    d d d  ¦   ######  ¦   #  #    ¦ fffff     ¦  #f   f#  ¦           ¦
    ¦   fffff   ¦  ######## ¦   fffff   ¦ ####### # ¦   #f f#   ¦ ###   ### ¦
    ¦   rfrff   ¦   rfrff   ¦   rfrff   ¦ rfrff  #  ¦   #####   ¦## ##### ##¦
    ¦   fffff   ¦   fffff   ¦   fffff   ¦ fkkff     ¦   r#r##   ¦#  r#r##  #¦
    ¦   kwkff   ¦   kwkff   ¦   kwkff   ¦   ###  dd ¦   #####   ¦   #####   ¦
    ¦    ###    ¦    ###    ¦    ###    ¦f  ####    ¦   #ww##   ¦   #ww##   ¦
    ¦ff#######  ¦ff#######  ¦ff#######  ¦ ff#w##f dd¦ ff####    ¦ ff####    ¦
    ¦    #####  ¦    #####  ¦    #####  ¦    ### f  ¦    ####w  ¦    ####w  ¦
    ¦    ## ##  ¦    #####  ¦    #####  ¦    ###    ¦    ####   ¦    ####   ¦
  `,
  ),
  ...paintings(
    ['grump', 'grump-raging', 'boiler', 'mossback', 'sexton', 'delver'],
    `
    ¦           ¦           ¦      d w  ¦           ¦  dddd     ¦           ¦
    ¦   ddddd   ¦w # # # # w¦      dd   ¦      w    ¦ dddddd jj ¦    ###    ¦
    ¦  dddddddd ¦ w#######w ¦  #######  ¦     #d# w ¦  rfrf  rj ¦ wy#####   ¦
    ¦  kkfkkff  ¦  kk#kk##  ¦ ######### ¦    #####d ¦  ffff jjj ¦  #######  ¦
    ¦  frfrfff  ¦  #w#w###  ¦ #rrkrr### ¦   ##d#####¦  kwkf#dd# ¦   rfrff   ¦
    ¦  fkkkfff  ¦f #wkwk## f¦ ######### ¦ffff####d##¦ ###k##d###¦   fffff   ¦
    ¦ ######### ¦f#kwkwk###f¦d#d#d#d#d# ¦rfrf#d#####¦f###k#d####¦w  kwkff   ¦
    ¦f####w#####¦ ##########¦d##kkkkk## ¦ffff#######¦f###kd####d¦wf######   ¦
    ¦ ####w#####¦ ##########¦ ##krrrk## ¦kwkf###d###¦d###d####dd¦w   ####   ¦
    ¦  ######## ¦  ######## ¦ ######### ¦ ff ###### ¦d ######dd ¦    ####   ¦
  `,
  ),
  ...paintings(
    ['delver-buried', 'usher', 'usher-bare', 'crier'],
    `
    ¦           ¦####  ddd  ¦           ¦      #  w ¦
    ¦           ¦#ww#  ddd  ¦    ddd    ¦     ###w  ¦
    ¦           ¦#ww# ddddd ¦    ddd    ¦   ####### ¦
    ¦           ¦#ww# rfrf  ¦   ddddd   ¦ y  rfrff  ¦
    ¦           ¦#### ffff  ¦   rfrf    ¦yyy fffff  ¦
    ¦           ¦#### kwkf  ¦   ffff    ¦yyy fkkff  ¦
    ¦           ¦#y##f####  ¦   kwkf    ¦ f  fkkff  ¦
    ¦  #     #  ¦#### #w##  ¦ff######   ¦ ff######  ¦
    ¦    wy     ¦#### ####  ¦    #w##   ¦    ##y##  ¦
    ¦   #####   ¦#### ####  ¦    ####   ¦   ####### ¦
  `,
  ),
};

export const GAIT_PAINTINGS: Record<string, Painting> = {
  ...paintings(
    ['plod-0', 'plod-1', 'run-0', 'run-1', 'hop-0', 'hop-1'],
    `
    ¦    #  #   ¦     ##    ¦   #   #   ¦    ##     ¦    #  #   ¦   #  #    ¦
    ¦   #    #  ¦     # #   ¦  #     ###¦    # ##   ¦     #  #  ¦  ### ###  ¦
    ¦  ##   ##  ¦    ## #   ¦ ##        ¦   ##      ¦  ### ###  ¦           ¦
  `,
  ),
  ...paintings(
    ['roll-0', 'roll-1', 'stomp-0', 'stomp-1', 'heave-0', 'heave-1'],
    `
    ¦ ddddddddd ¦ ddddddddd ¦  ###  ### ¦  ###  ### ¦  ##d####  ¦  ####d##  ¦
    ¦d#k#k#k#k#d¦dk#k#k#k#kd¦  ### dddd ¦ dddd  ### ¦ ####d##d# ¦ #d##d#### ¦
    ¦ ddddddddd ¦ ddddddddd ¦ dddd      ¦      dddd ¦#d#######d#¦###d###d###¦
  `,
  ),
};
