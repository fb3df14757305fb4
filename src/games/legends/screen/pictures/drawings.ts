/** Each figure in characters, small and then large. Plain ASCII, so every terminal has them. */
export const DRAWINGS = {
  dragon: [
    String.raw`
 ,^, /\/\
<o  \/ / /
 vv\   \_,
   /_/\_\
`,
    String.raw`
   ,,     /\    /\
 _/ o\   /  \/\/  \
<__   \_/ /\/\/\/\_\
 vv\   (_/___
    \  ___   \_  ,>
    / /   \  ,_\//
   ^^^    ^^^  ''
`,
  ],
  exoskeleton: [
    String.raw`
(\ \  / /)
 \\(oo)//
 =[####]=
 /'/  \'\
`,
    String.raw`
 (\/)  \    /  (\/)
  \\   _\__/_   //
   \\_( o  o )_//
   ___/#\vv/#\___
  / _[###||###]_ \
 / / /\##||##/\ \ \
 ' ' '  '--'  ' ' '
`,
  ],
  spirit: [
    String.raw`
   .--.
 ~( oo )~
  ) () (
  \/\/\/
`,
    String.raw`
       .-''-.
      /  __  \
 .   | (o)(o) |   .
  \~-'   /\   '-~/
   '-.   \/   .-'
      )      (  .
     '~\/~\/~\_/
`,
  ],
  warrior: [
    String.raw`
\__/ |
(oo) |
[><]-+
/  \
`,
    String.raw`
     (\____/)   /\
      |o  o|    ||
      \_==_/    ||
    .-/\  /\-. _||_
   (_/| >< |\_\_()
      |====|
      /_/\_\
`,
  ],
  sorcerer: [
    String.raw`
_/\_ *
(oo) |
/\/\-|
|__| |
`,
    String.raw`
        /\     \ /
       /* \   - * -
     _/____\_  /|\
      (o  o)    |
     /\\\///\__(|
    /_/ \/  |   |
     /______\   |
`,
  ],
  paladin: [
    String.raw`
  ,-, ^
 _[=] |
|+|#\-|
\_/ \ |
`,
    String.raw`
       ,~~,     /\
      /_||_\    \/
  ____|=..=|    ||
 | || |\__/'-.  ||
 |=++=| ++ |\_\_()
 \ || /====|    ||
  \__//_/\_\    ||
`,
  ],
  fainted: [
    String.raw`
    z
   z
o-[_]=,
`,
    String.raw`


          z
        z
   __  z
  (--)_______
  '--'[______]====,
`,
  ],
  slain: [
    String.raw`

   .--.
  ( xx )
 >-'""'-<
`,
    String.raw`


       .----.
      ( x  x )
       \ /\ /
  o==.  |''|  .==o
   ~~~'======'~~~
`,
  ],
} as const;
