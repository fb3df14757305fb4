// Each champion in at most 18 pixels by 14, and in at most 18 characters by 6.
import { mirrored } from '../../../../caves/screen/painting.ts';
import type { ChampionId } from '../../content/champions.ts';
import type { Likeness } from './likeness.ts';

// prettier-ignore
export const CHAMPION_LIKENESSES: Readonly<Record<ChampionId, Likeness & { drawing: string }>> = {
  broodmother: { role: 'wood', shade: 'sandstone',
    pixels: mirrored([
      'aa    +  ',
      'aaa    + ',
      'aiaa rr++',
      ' aiaarr++',
      '  aia +++',
      ' aaaaa++o',
      'aiia  ##o',
      'aa  + ##o',
      '   + ####',
      '  + #++++',
      '  + #####',
      ' +  #++++',
      'o+ o ####',
      'oo oo  ##']),
    drawing: String.raw`
(\\.   \  /   .//)
 \\\\ (@)(@) ////
  '-==-\||/-==-'
   /  /=||=\  \
  /  (======)  \
 oOo  \====/  oOo
` },
  gatekeeper: { role: 'steel', shade: 'dust',
    pixels: mirrored([
      '    # # #',
      '    #####',
      '# # #+###',
      '### #yy##',
      '### ##+##',
      '##+ #+###',
      ' +  ###kd',
      ' ++###dkd',
      '    #kdkd',
      '   +#dddd',
      '  + #kdkd',
      ' ++ #kdkd',
      ' + +#kdkd',
      '++ +     ']),
    drawing: String.raw`
    |_|^||^|_|
(\/)| (o  o) |(\/)
 \\_|  .--.  |_//
  '-| |++++| |-'
  /-| |++++| |-\
 / /|_|vvvv|_|\ \
` },
  widow: { role: 'magic', shade: 'amethyst',
    pixels: mirrored([
      '      y y',
      '      yyy',
      '     h+++',
      '    h+nnn',
      '    h+kkn',
      '   h++ann',
      '   h++ank',
      '  h++++nn',
      ' nh+#++++',
      'nnh+##+#n',
      ' h++##+##',
      ' h+##++##',
      'h++#+++#+',
      'h + + + +']),
    drawing: String.raw`
      .vVVv.
     // ;; \\
    //( () )\\
  o=/// '' \\\=o
   ////|  |\\\\
  '~'~'~''~'~'~'
` },
  sexton: { role: 'kelp', shade: 'verdigris',
    pixels: [
      '    ++++          ',
      '    +rr+   wwwwwww',
      '  ++++++++ w  d   ',
      '    oooo   w yyy  ',
      '    koko   w ygy  ',
      '    oooo   w ygy  ',
      '   ++ok++  wyygyy ',
      '  +##++##+ wyyyyyt',
      ' +###+####oo  t   ',
      ' o+##+##+  w      ',
      ' o+##+##+  w      ',
      '  +#++#++  w      ',
      '  ++ +#+   w      ',
      '  +   +    w      '],
    drawing: String.raw`
  _|==|_  .---+--
   (00)   |  _|_
  _\##/_  | /   \
 / |  | \=|/_____\
 o |  |   |   o
  /~\/~\  |
` },
  twins: { role: 'amber', shade: 'belly',
    pixels: [
      '   o o      o o   ',
      '  ####      ++++  ',
      '###k##      ++a+++',
      '######      ++++++',
      'o o ##      ++ o o',
      ' ### ##    ++ +++ ',
      '     ##    ++     ',
      '  f  ###  +++  h  ',
      ' fff  ###+++  hhh ',
      'ffffff##gb++hhhhhh',
      'f f f##ggbb++h h h',
      '     ##ggbb++     ',
      '     ###  +++     ',
      '    oo#    +oo    '],
    drawing: String.raw`
  _,,        ,,_
<_ o \      / * _>
  '\  \    /##/'
 /\/\  \__/##/\/\
 '''\    |###/'''
    /_/\_|/\#\
` },
  ram: { role: 'water', shade: 'cloak',
    pixels: mirrored([
      '  ooo    ',
      ' ootoo  y',
      'oot too y',
      'ot  +####',
      'ot o+####',
      'oott+yy##',
      ' oo +#k##',
      '  +++####',
      ' +##++###',
      '+###++#k#',
      '+####+o##',
      '+###++ ++',
      ' ###+    ',
      ' o o+    ']),
    drawing: String.raw`
 .--.  \/\  .--.
( (@ \_.--._/ @) )
 '-'/ \o  o/ \'-'
   /\  |..|  /\
  |  \ 'vv' /  |
  |MM|'----'|MM|
` },
  duellist: { role: 'grass', shade: 'leaf',
    pixels: [
      '          nnn    i',
      '     rrrrnn      i',
      '   rrrrrrrr      i',
      '    y####y       i',
      '    yk##ky       i',
      '     ####        i',
      '     o  o        i',
      '   rr+##+       yy',
      '  rr#+##+##+   ##y',
      ' rr# +##+  +### y ',
      ' rrr# ##+         ',
      'rrrr +###+        ',
      'rr  +#  +#+       ',
      '   ++     ++      '],
    drawing: String.raw`
    __.-~~~      |
  _/____\_       |
   (o\/o)        |
  //\><\\__    -(+
 ///|  |\__====/
 ''_/  \_
` },
  briar: { role: 'leaf', shade: 'canopy',
    pixels: [
      '         o   o    ',
      ' y y y   t o t    ',
      ' yyyyy o t t t o  ',
      '  ####  twtwtwt   ',
      '###y###twrwtwwtto ',
      '#######wwtwwtrwt  ',
      'o o ####twwtwwwtto',
      '  ######+wtwrtwt  ',
      '     ####+wwtww+to',
      '    o#####+++++## ',
      '     ###+######+##',
      '     ##++   ##+  #',
      '     ##+    ##+ r#',
      '    oo#    oo#    '],
    drawing: String.raw`
 vVv  \ | | | / /
 /o \\\*\|/*|/// /
<__  \\\\|*////*/-
 vv\     '''   \-
    \  ______  /\,
    /_/\    /_/\
` },
};
