import { paintings, type Painting } from './painting.ts';

export const PLANT_PAINTINGS: Record<string, Painting> = {
  ...paintings(
    ['shooter', 'sun-maker', 'wall', 'bomb', 'mine-arming', 'mine'],
    `
    ¦           ¦     s     ¦           ¦           ¦           ¦           ¦
    ¦           ¦    ###    ¦  ccccccc  ¦       oy  ¦           ¦           ¦
    ¦s          ¦   #####   ¦ ccbbbbbcc ¦      b o  ¦           ¦           ¦
    ¦ s#####    ¦   #w###   ¦ #ccccccc# ¦    ##b    ¦           ¦           ¦
    ¦ ########y ¦   #w###   ¦ ##b####b# ¦  #######  ¦           ¦           ¦
    ¦ #b#b#b###y¦  #######  ¦ ##b#b##b##¦ ##b####b# ¦           ¦   s y s   ¦
    ¦ ########y ¦ ######### ¦ #b##b###s ¦ ####b#### ¦           ¦    sys    ¦
    ¦  #####    ¦    ooo    ¦ #b###b##  ¦ #b#####b# ¦           ¦   #####   ¦
    ¦     s     ¦     s     ¦ ##b##b##  ¦ ####b#### ¦    s s    ¦  #k###k#  ¦
    ¦ ss  s  ss ¦ ss  s  ss ¦ ##b###b## ¦  #######  ¦     s     ¦  #######  ¦
    ¦  ssssss   ¦  ssssss   ¦##b##b##b##¦    ccc    ¦   bbbbb   ¦ bb#####bb ¦
    ¦    sss    ¦    sss    ¦# ##   ## #¦   ccccc   ¦ bbbbbbbbb ¦bbbbbbbbbbb¦
  `,
  ),
  ...paintings(
    ['slowing-shooter', 'double-shooter', 'devourer', 'devourer-chewing', 'row-burner', 'moon-maker'],
    `
    ¦           ¦s #####    ¦   ######  ¦           ¦     #     ¦           ¦
    ¦           ¦ ########y ¦  #k#######¦           ¦  #  ##    ¦    ###  w ¦
    ¦  w   w    ¦ #b#b#b###y¦ #####w w w¦   #####   ¦  # ###  # ¦   ##      ¦
    ¦ w#w w#w   ¦  #######y ¦ ###kk     ¦  #kk##kk# ¦  ####y# # ¦  ###   w  ¦
    ¦  ###### w ¦s #####    ¦ ###kk     ¦ ######### ¦ ###y#y### ¦  ###      ¦
    ¦w##w#w###ww¦ ########y ¦ ##### w w ¦ ##########¦ ##yyyyy## ¦  ###      ¦
    ¦  ###### w ¦ #b#b#b###y¦  #########¦ #kwkwkwk##¦ ##yywyy## ¦  ####   # ¦
    ¦ w#w w#w   ¦  #######y ¦   ######  ¦  ######## ¦  ##yyy##  ¦   ######  ¦
    ¦  w  sw    ¦     s     ¦     s     ¦   #####   ¦     s     ¦     s     ¦
    ¦ ss  s  ss ¦ ss  s  ss ¦ ss  s  ss ¦ ss  s  ss ¦ ss  s  ss ¦ ss  s  ss ¦
    ¦  ssssss   ¦  ssssss   ¦  ssssss   ¦  ssssss   ¦  ssssss   ¦  ssssss   ¦
    ¦    sss    ¦    sss    ¦    sss    ¦    sss    ¦    sss    ¦    sss    ¦
  `,
  ),
  ...paintings(
    ['lamp', 'thorns', 'lobber', 'pusher', 'fan-shooter'],
    `
    ¦     s     ¦           ¦ oo        ¦           ¦       ##y ¦
    ¦y   sss   y¦           ¦oooo       ¦   # #     ¦     ####  ¦
    ¦   #####   ¦           ¦#oo#       ¦  #####   w¦    s##    ¦
    ¦  ##yyy##  ¦           ¦ ###       ¦ #kk#kk# w ¦  ###s#### ¦
    ¦y #yywyy# y¦           ¦   #       ¦ #######   ¦ #b#b#b###y¦
    ¦  #yywyy#  ¦           ¦   ## ###  ¦ ###kk##www¦  ###s#### ¦
    ¦  ##yyy##  ¦           ¦    #######¦  ##kk#    ¦    s##    ¦
    ¦y  #####  y¦           ¦   ##b#b###¦   # #   w ¦     ####  ¦
    ¦     s     ¦ c   c   c ¦    ###### ¦     s    w¦     s ##y ¦
    ¦ ss  s  ss ¦ # c # c # ¦ ss  s  ss ¦ ss  s  ss ¦ ss  s  ss ¦
    ¦  ssssss   ¦#####b#####¦  ssssss   ¦  ssssss   ¦  ssssss   ¦
    ¦    sss    ¦b#b#####b#b¦    sss    ¦    sss    ¦    sss    ¦
  `,
  ),
};
