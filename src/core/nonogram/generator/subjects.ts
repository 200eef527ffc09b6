// The drawings of the daily nonogram. None is among the levels.

/**
 * A picture of 15×15 in three bands, from the top down. A band has three drawings side by side, and any drawing fits any
 * in the next band. One that is 8 cells wide is the left half and the middle of a symmetric one.
 *
 * A small letter is a filled cell, in the colour that `daily.ts` gives the letter. A capital is an empty cell that takes
 * that colour when the picture is revealed. A dot is the background.
 */
export interface Subject {
  readonly name: string;
  readonly background: string;
  readonly bands: readonly string[];
}

const SKY = '#cfeafb';
const CREAM = '#fdf0d5';
const MINT = '#d9f2e2';
const NIGHT = '#232a66';

export const SUBJECTS: readonly Subject[] = [
  {
    name: 'A robot',
    background: MINT,
    bands: [
      `.......r  ...r....  .....sss
       ...sssss  ...sssss  ....ssss
       ..ksYYss  ....sYss  ...sYYYY
       ..ksssss  ....ssss  ...sssss
       ...ssWWW  ....sWsW  ....ssWW
       ....ssss  ....ssss  .....sss`,
      `s.s....k.......  .......k  .......k....s.s
       sss.aaaaaaa....  .ssaaaaa  .ssaaaaaaaa.sss
       .sssaWWWaaassss  .s.aaYYY  .s.aaYaYaaasss.
       ....aWWWaYa..s.  sssaaaaa  ss.aaaaaaaa....
       ....aaaaaaa.sss  s.s.aaaa  ss..aaaaaaa....`,
      `....bbbb  ......bb  ....bbbbbbb....
       ....bb..  ..kkkkkk  ....bb...bbbb..
       ....bb..  .kSkSkSk  ....bb.....bb.k
       ..kkkk..  ..kkkkkk  ..kkkk.....kkkk`,
    ],
  },
  {
    name: 'A cottage',
    background: SKY,
    bands: [
      `.......a...WW..  ..........nn...  yy.....a.......
       ......aaa..nn..  ...aaaaaaaaa...  yy....aaa......
       ....aaaaaaann..  ..aaaaaaaaaaa..  .....aaYaa.....
       ...aaaaYaaaan..  ..aaYYaaaYYaa..  ....aaaYaaa....
       ..aaaaaYaaaaa..  .aaaYYaaaYYaaa.  ..aaaaaaaaaaa..
       aaaaaaaaaaaaaaa  .aaaaaaaaaaaaa.  .aaaaaaaaaaaaa.`,
      `..bbbbbb  ..bbbbbbbbbbb..  ..bbbbbb
       ..bYYbbY  ..bYYYYbbYYbb..  ..bYbYbb
       ..bYYbbY  ..bYYYYbbYYbb..  ..bYbYbb
       ..bbbbbb  ..bbbbbbbbbbb..  .nnnnnnn`,
      `..bbbbbbbbbbb..  ..bbbbbbbbbbb.g  ..bbbbbb
       ..bNNNbbYYYbb..  ..bYYbYYbNNNbgg  ..bYYbbN
       ..bNNkbbYYYbb..  ..bYYbYYbkNNbgg  r.bbbbNN
       g.bNNNbbbbbbbgg  ..bbbbbbbNNNb.n  g.bbbbNN
       gggSSSggggggggg  gggggggggSSSggg  ggggggSS`,
    ],
  },
  {
    name: 'A steamer',
    background: SKY,
    bands: [
      `ssss..........y  .ss..sss.......  sss......k.k...
       .sssss.......yy  ..ss...ss......  ..ssss....k....
       ...............  ...............  ...............
       ....kkk....naa.  ...kk..kk......  .....kk....n...
       ....bbb....naa.  ...bb..bb......  .....bb...nnn..
       ....bbb....n...  ...bb..bb......  .....bb....n...`,
      `...ssssss..n...  ..ssssssssss...  ....ssssssss...
       ...sYsYss..n...  ..sYYsYYsYYs...  ....ssssYYYs...
       .ssssssssssss..  ..ssssssssss...  .nn.ssssssss...
       .sYsYsYsYsYss..  .sssssssssssss.  .nn.sYsYssssn..`,
      `aaaaaaaaaaaaaaa  aaaaaaaaaaaaaaa  kkkkkkkkkkkkkkk
       aaWaaWaaWaaaaa.  .aaaaaaaaaWWaa.  kWWWWWWWWWWWkk.
       .aaaaaaaaaaaa..  ..aaaaaaaaaaa..  .aaaaaaaaaaaa..
       UUaaaaaaaaaaUUU  uUUuuUUuuUUuuUU  uuUaaaaaaaaUUuu
       uuuuUuuuuuUuuuu  uuuuuuuuuuuuuuu  UuuuuuuUUuuuuuU`,
    ],
  },
  {
    name: 'A pot plant',
    background: CREAM,
    bands: [
      `.....aaa  ...a..aa  .aaa...........
       ...aaaaa  ...aa.aa  aaYaa.....aaa..
       ...aaaYY  ...aaaaa  aaaaa....aaYaa.
       ...aaaYY  ...aaaaa  .aaag....aaaaa.
       ....aaaa  ....aaaa  ....gg..ggaaa..
       .....a.g  .....aaa  .....gggg......`,
      `ggg....g.......  .g.....g  .......g...ggg.
       .gggg..g..gggg.  .ggg...g  .ggg...g.ggggg.
       ..gggggg.gggg..  ..gggg.g  ggggg..gggg....
       .......ggg.....  ....gggg  ...ggggg.......`,
      `..bbbbbb  .....bbb  ..bbbbbbbbbbb..
       ..bbbbbb  ...bbbbb  ..bbbbbbbbbbbbb
       ...bWbWb  ..bbWWbb  ..bWWWWWWWWbb.b
       ...bbbbb  ..bbbbbb  ..bbbbbbbbbbbbb
       ....bbbb  ....bbbb  ...bbbbbbbbb...`,
    ],
  },
  {
    name: 'A flying saucer',
    background: NIGHT,
    bands: [
      `y.....uuu......  ....r.....r..yy  .......r......y
       .....uuguu.....  .....s...s....y  y......s.......
       ....uugggu....y  ....ggggggg..yy  .....uuuuu.....
       ....uKgggKu....  ....gWKgWKg....  ....uuWWuuu....
       ....uuggguu....  ....ggggggg....  ....uWuuuuu....`,
      `..aaaaaa  ...sssss  .aaaaaaa
       aaYaaYaa  .aaaaaaa  aaaWWaaW
       aaaaaaaa  aYaYaYaY  .aaaaaaa
       ...sssss  .aaaaaaa  ....ssss`,
      `....s..s  .....YYYYY.....  .....sss
       ...ss..s  ....YYYYYww....  .....o.o
       ...s...s  ....wwwwwwwY...  ....oo.o
       ..sss.ss  ...YwKwwKwYY...  ....y..y
       ........  ...YwYYYYwYYY..  gg......
       gggggggg  ggggggggggggggg  ggggg..g`,
    ],
  },
  {
    name: 'A sundae',
    background: MINT,
    bands: [
      `.......gg......  ...........nn..  .bbbb..........
       ......rrr......  .....aaa..nn...  bbbbbb...rr....
       ......rrr......  ....aaaaann....  ...n.....rr....
       ....aaaaaaa....  ....aWaaaaa....  ....naaaaaa....
       ...aaWaaaaaa...  ...aaaaaaaaa...  ...aaaaaWWaa...`,
      `..nnn.nn  ..pppppp  .rrrr...nnnnn..
       .nnWnnnn  .pWWpppp  rrWrrr.nnWnnnn.
       .nnnnnnn  .ppppWWW  rrrrrrrnnnnnnn.`,
      `uuuuuuuu  .uuuuuuu  .uuuuuuuuuuuuu.
       .uWuuuuu  ..uuWuuW  .uWWWWWWWWWWWu.
       ..uWuuuu  ..uuWuuW  .uuuuuuuuuuuuu.
       ....uuuu  ...uuuuu  ..uuuuuuuuuuu..
       .......u  .....uuu  ......uuu.....s
       .......u  ......uu  ......uuu....ss
       ....uuuu  ...uuuuu  ...uuuuuuuuu.ss`,
    ],
  },
  {
    name: 'A monster',
    background: CREAM,
    bands: [
      `.n......  ..aaa.....aaa..  ......b.b.b....
       .nn.....  ..aWk.....aWk..  .....bbbbb.....
       ..nnaaaa  ..aaa.....aaa..  ...aaaaaaaaa...
       ..aaaWWW  ...a.......a...  ..aWWWaaaaaaa..
       ..aaaWWk  ...aaaaaaaaa...  ..aWkWaaWkaaa..
       ..aaaWWW  ..aaaaaaaaaaa..  ..aWWWaaWWaaa..`,
      `a.aaaaaa  ..aaaaaaaaaaa.a  ..aaaaaa
       aaaKKwKK  aaaKaaaaaaaKaaa  .aaKKKKK
       ..aaKKKK  a.aaKKKKKKKaa..  aaaKwKwK
       ..aaaaaa  a.aaaaarraaaa..  a.aaaaaa`,
      `..aaabbb  ..aaaaaa  ..aaaaaaaaaaa..
       ..aabbbb  ..aaaaaa  ..aaBaaaBaaaa.a
       ...aaaaa  ..a.aa.a  ...aaaBaaaaaaaa
       ...aa...  a.a.aa.a  ....aa..aa.....
       .aaaa...  aaa.a..a  ..aaaa..aaaa...`,
    ],
  },
  {
    name: 'A tower',
    background: SKY,
    bands: [
      `.......nrrr....  .......y  WW.....a.......
       .......nrr.....  ......aa  WWW...aaa...k.k
       .......n.......  ....aaaa  .....aaaaa...k.
       ..ss.ss.ss.ss..  ...aaaaa  ....aaaaaaa....
       ..sssssssssss..  ...aaaaa  ..aaaaaaaaaaa..
       ...sssssssss...  ....aaaa  ...sssssssss...`,
      `....sssssss....  ....ssss  ....sssssss....
       ....ssWkWss....  ....sYsY  ....ssYYsssbbb.
       ....ssWkkss....  ..nnnnnn  ....ssYYsssbb..
       ....ssWWWss....  ...sssss  ....sssssssb...`,
      `s.s.ssss  ....sssssss.gg.  ....ssss
       ssssssss  ....sssssssgggg  .a..sssN
       sKssssNN  .aaassNNsssgggg  aaa.ssNN
       ssssssNN  aaaassNNsss.nn.  sYssssNN
       ssssssNN  sYYsssNNsss.nn.  ggggggSS`,
    ],
  },
  {
    name: 'A face in a hat',
    background: MINT,
    bands: [
      `....kkkk  ..........bb...  .......w
       ....kkkk  ....aaaaabbb...  .....aaa
       ....AAAA  ...aaaaabba....  ....aaaa
       ....kkkk  ...aaaaaaaaa...  ...aWaWa
       .kkkkkkk  aaaaaaaaaaaa...  ..bbbbbb`,
      `..nPPPPP  ..nnnPPPPPPPn..  ..nPPPPP
       ..nPkkPP  .nnPPkPPPkPPnn.  ..kkkkkk
       .ppPkkPP  .nnPPkPPPkPPnn.  .ppkkkPP
       .ppPPPPp  .nnPPPPpPPPPnn.  ..pPPPPp`,
      `..pPnnnn  ..pPPPPPPPPPp..  ..nnPPPP
       ..pnnPPP  ..pPrPPPPPrPp..  ..nnnnnn
       ...pPPrr  ...pPrrrrrPp...  ..nnnnRR
       ....pppp  ....pPPPPPp....  ...nnnnn
       .bbbbWWr  ..bbbbbbbbbbb..  .bb.nnnn
       bbbbbbWr  .aaaaaaaabbaaa.  bbbbb.nn`,
    ],
  },
  {
    name: 'A lorry',
    background: SKY,
    bands: [
      `.............yy  ..ggg.......sss  WWW.........k.k
       ..nnnn.......yy  .ggggg....sssss  ..WWW........k.
       ..nYYn.........  ggRgggg........  ...ss..........
       ..nnnn.........  ggggRgg........  .bbbbbb........
       nnnnnnnn.......  .ggggg.........  bbbbbbbb.......
       nYYnnYYn.......  ...n...........  bWWWWWbb.......`,
      `nnnnnnnn.aaaa..  a..n...a.aaaaa.  bbbbbbbb.k.r...
       aaaaaaaa.aWWa..  aaaaaaaa.aWWWa.  .bbbbbb..aaaa..
       aWWWWWWa.aWWaa.  aWaWaWaa.aWWWa.  ..k..k...aWWa..
       aaaaaaaaaaaaaaa  aaaaaaaaaaaaaa.  aaaaaaaaaaaaaaa`,
      `aaaaaaaaaaaaaay  aaaaaaaaaaaaaay  ssssssssaaaaaay
       a.kkk.aaa.kkk.a  kkk.kkk.aa.kkk.  .kkkk.ssa.kkkks
       ..kWk.....kWk..  kWk.kWk....kWk.  .kWWk.....kWWk.
       ..kkk.....kkk..  kkk.kkk....kkk.  .kkkk.....kkkk.
       sssssssssssssss  ssssWWsssWWssss  ggggggggggggggg`,
    ],
  },
  {
    name: 'A fish',
    background: SKY,
    bands: [
      `uu..uuu..uuu..u  .............uu  nnnnnnnn....k..
       uuuuuuuuuuuuuuu  ...bbb.......uu  .nnnnnn.....k..
       ...............  ....bbbb.......  ..........k.k..
       ......bbb....u.  .....bbbb...u..  .....b.b..kkk..`,
      `b....aaaaaa....  bb...aaaaaaa...  .....aaaaa.....
       bb..aaaaaaaaa..  bbb.aWaaWaaaa..  bb.aaaaaaaaa...
       bbbaaaaaaaWkaa.  .bbaaWaaWaaKaa.  .bbaaaaaaaKaaaa
       .bbaaaBBaaaaaaa  ..baaWaaWaaaaaa  .bbaWaWaaaaa...
       bbbaaaaBaaaa...  .bbaaWaaWaaaKK.  bb.aaaaaaaaaaa.
       bb..aaaaaaaaaa.  bbb.aaaaaaaaaa.  b...aaaaaaaa...`,
      `.....bb......g.  ......bbb......  g.....bb.......
       .g..........gg.  .............r.  gg.........g..g
       .gg....ss...g..  ..nnnn.....r.r.  .g..r.r....g.gg
       ..g..sssss..gg.  .nnYYnn....rrrr  gg..rrr....ggg.
       yyyyyyyyyyyyyyy  .nnnnnn.yyyyryy  yyyyyyyyy..yyyy`,
    ],
  },
  {
    name: 'A lamp',
    background: NIGHT,
    bands: [
      `....aaaa  ......aa  ...aaaaa
       ...aaaaa  ....aaaa  ...aYaYa
       ...aYaaa  ..aaaYaa  ..aaYaYa
       ..aaYaaa  .aaYaaaY  ..aaYaYa
       ..aaaaaa  aaaaaaaa  .aaaaaaa
       .aaaaaaa  a.a.a.aa  .aaaaaaa`,
      `....s.yyy......  ......yy  ......yyy.s....
       ....s..s.......  .......s  .......s..s....
       ...ss.bbb......  ......bb  ......bbb.s....
       .....bbbbb.....  .......b  .......b.......`,
      `....bbWbbbb....  ......bbb..rrr.  .....bbb
       ....bbWbbbb....  ww....bbb..ggg.  ....bbWW
       .....bbbbb.....  ww..bbbbbb.uuuu  .....bbb
       nnnnnnnnnnnnnnn  nnnnnnnnnnnnnnn  .nnnnnnn
       .nn.........nn.  .nnnnnYYYnnnnn.  ..n.....`,
    ],
  },
  {
    name: 'A bird',
    background: SKY,
    bands: [
      `yy.......aaa...  .......bb......  kk........aaa..
       yy......aaaaa..  ........baaa...  k........aaaaoo
       ........aaWkaoo  ........aaaaa..  k.......aaKaa..
       ........aaaaao.  ........aaKaooo  ........aaaaaoo
       .......aaaaaa..  ........aaaaa..  ........aaaa...`,
      `bb...aaaaaaaa..  b.....aaaaaaa..  ..bbb...aaaa...
       .bbaaBBBBaaaa..  bb..aaaaaarrr..  ..bbbbbaaaaaa..
       ..aaaaBBBaaaa..  bbbaaBBBaarrr..  b..bbbbbaaWWa..
       ...aaaaaaaaa...  ..aaaaaaarrr...  bbaaaaaaaWWa...
       .....aaaaaa....  ....aaaaarr....  .bbbaaaaaaa....`,
      `......o..o...gg  ..n.nnnnnnn.n..  ......o.o......
       ......o..o..ggg  ..nnnYnnYnnnn..  ..n..nnnnn..n..
       nnnnnnnnnnnnn..  ...nnnnnnnnn..g  nnnnnnnnnnnnnnn
       nnn..gg........  .....nnnnnnnnnn  ..n..nnnnn..n..
       n...ggg........  ..........gg.nn  ggnggnnnnnggngg`,
    ],
  },
  {
    name: 'A tree',
    background: SKY,
    bands: [
      `.....ggggg.....  .......g.....yy  ..ggg...gggg...
       ...ggggRgggg...  ......ggg....yy  .ggggg.gggggg..
       ..ggRggggggggg.  ....ggggggg....  .ggYgggggYgggg.
       .ggggggggRgggg.  ...gggWggggg...  ggggggggggggggg
       .gggggRggggggg.  .ggggggggWgggg.  gggggYgggggYggg`,
      `..ggggggggggg..  ggggggggggggggg  .ggg.nggg.gggg.
       ...gg.nnn.gg...  .s.s..nnn..ggg.  ..n..nnnn..n...
       ......nnn.n....  .s.s..nKn......  ..nnnnnnnnnn...
       ......nnnn.....  .aaa..nnn......  ......nnn......`,
      `......nnn......  ......nnn...a..  ......nnn......
       ......nnn...rr.  ......nnn..aaa.  ..s.s.nnn......
       bbbb..nnn..rrrr  ......nnn.aaaaa  ..sss.nnn..n.n.
       bbbbb.nnn...w..  .r...nnnn.aaKaa  .sKss.nnn.nnnnn
       b...bnnnnn..w..  .g..nnnnnnaKKKa  .ssssnnnnn.n.n.
       ggggggggggggggg  ggggggggggggggg  ggggggggggggggg`,
    ],
  },
];
