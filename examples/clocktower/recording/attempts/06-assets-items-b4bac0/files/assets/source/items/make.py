#!/usr/bin/env python3
"""Writes every picture of the batch "items" beside itself."""
import os
from math import sin, cos, pi, radians, exp
HERE=os.path.dirname(os.path.abspath(__file__))
O,PALE,IV,BR,DB,WAL,LW,PN,VG='#1a0e07','#ffe39a','#fff3d6','#e3ac3f','#93691f','#734425','#a06a3c','#4a2b17','#5fb39a'
D=[]
def st(s): return ''.join(f'<stop offset="{o}" stop-color="{c}"/>' for o,c in s)
def lin(s,v=(0,0,1,0),user=0):
    i=f'g{len(D)}';D.append(f'<linearGradient id="{i}" x1="{v[0]}" y1="{v[1]}" x2="{v[2]}" y2="{v[3]}"'+(' gradientUnits="userSpaceOnUse"' if user else '')+f'>{st(s)}</linearGradient>');return f'url(#{i})'
def rad(s):
    i=f'g{len(D)}';D.append(f'<radialGradient id="{i}" cx=".35" cy=".3" r=".8">{st(s)}</radialGradient>');return f'url(#{i})'
def clip(d,b):
    i=f'c{len(D)}';D.append(f'<clipPath id="{i}"><path clip-rule="evenodd" d="{d}"/></clipPath>');return f'<g clip-path="url(#{i})">{b}</g>'
def P(d,f='none',s=None,w=3,o=1): return f'<path d="{d}" fill="{f}" fill-rule="evenodd"'+(f' stroke="{s}" stroke-width="{w}"' if s else '')+(f' opacity="{o}"' if o<1 else '')+'/>'
def E(x,y,a,b,f='none',s=None,w=3,o=1): return f'<ellipse cx="{x:.2f}" cy="{y:.2f}" rx="{a:.2f}" ry="{b:.2f}" fill="{f}"'+(f' stroke="{s}" stroke-width="{w}"' if s else '')+f' opacity="{o}"/>'
def C(x,y,r,f='none',s=None,w=3,o=1): return E(x,y,r,r,f,s,w,o)
def G(t,b): return f'<g transform="{t}">{b}</g>'
def box(x,y,w,h): return f'M{x} {y}h{w}v{h}h{-w}Z'
def rr(x,y,w,h,r): return f'M{x+r} {y}h{w-2*r}q{r} 0 {r} {r}v{h-2*r}q0 {r} {-r} {r}h{2*r-w}q{-r} 0 {-r} {-r}v{2*r-h}q0 {-r} {r} {-r}Z'
def poly(p): return 'M'+'L'.join(f'{x:.2f} {y:.2f}' for x,y in p)
def pol(r,a): return (r*cos(radians(a)),r*sin(radians(a)))
def arc(r,a,b): return [pol(r,a+(b-a)*i/12) for i in range(13)]
def wire(d,c,w,o=2.5): return P(d,s=O,w=w+2*o)+P(d,s=c,w=w)
def brass(v=(0,0,1,1)): return lin([(0,'#f0c35e'),(.2,'#f5cf72'),(.205,'#ffedb4'),(.32,PALE),(.325,'#ecb94d'),(.62,BR),(.8,'#cf9835'),(1,'#b8842a')],v)
def bevel(d,f,hi=PALE,lo=DB,k=1,out=5): return (P(d,O,O,out) if out else '')+clip(d,P(d,lo)+G(f'translate({-1.3*k} {-1.6*k})',clip(d,P(d,hi)+G(f'translate({2.1*k} {2.5*k})',P(d,f)))))
def rivet(x,y,r=1.6): return C(x+.35,y+.45,r*1.12,'#6b4816')+C(x,y,r,BR)+C(x-r*.25,y-r*.3,r*.55,'#ffefbb')
def screw(x,y,r,a=-35): return C(x,y,r,rad([(0,PALE),(.5,BR),(1,DB)]),'#4a2b17',.8)+G(f'rotate({a} {x} {y})',P(f'M{x-r*.62} {y}h{r*1.24}',s=PN,w=round(max(.8,r*.33),2)))
def jewel(x,y,r): return C(x,y,r,rad([(0,'#b5f0d8'),(.4,VG),(.72,'#4b9c88'),(.73,'#35786c'),(1,'#2b645c')]),O,1.2)+E(x-r*.33,y-r*.38,r*.27,r*.2,'#fff')
def write(key,w,h,*fr):
    g='\n'.join(f'<g id="f{i}" stroke-linejoin="round" stroke-linecap="round">{f}</g>' for i,f in enumerate(fr))
    ref='f0' if len(fr)==1 else '[['+'|'.join(f'f{i}' for i in range(len(fr)))+']]'
    open(f'{HERE}/{key}.svg','w').write(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {w} {h}">\n<defs>'+'\n'.join(D)+f'\n{g}</defs>\n<use href="#{ref}"/>\n</svg>\n');D.clear()

# ---- tiles: the grain repeats every 48 px both ways
def wood(base=WAL):
    s=P(box(-2,-2,52,52),base)
    def line(y,ph): return [(x,y+.9*sin(2*pi*x/48+2*pi*y/48)+.35*sin(4*pi*x/48+ph)) for x in range(-4,53,2)]
    for oy in(-48,0,48):
        for y,h,c,o in[(3,7,LW,.13),(15,5,PN,.16),(26,8,LW,.1),(39,5,PN,.14)]: s+=P(poly(line(y+oy,y)+line(y+h+oy,y+2)[::-1])+'Z',c,o=o)
        for y,w,o in[(1.5,.8,.34),(8,.5,.22),(13.5,1,.4),(17,.5,.25),(23,.8,.32),(31,.5,.22),(36.5,1,.38),(42,.6,.25)]:
            s+=P(poly(line(y+oy,y)),s=PN,w=w,o=o)
            if w>.7: s+=P(poly(line(y+oy+1.1,y)),s=LW,w=.6,o=.3)
    for x,y,l in[(5,5,6),(29,10.5,8),(14,20,5),(36,27,6),(6,33,7),(24,45,6)]: s+=P(f'M{x} {y}q{l/2} -.5 {l} 0',s=PN,w=.6,o=.3)
    return s
def strip(h): return P(box(-2,0,52,h),lin([(0,PALE),(.26,PALE),(.27,'#efbd52'),(.72,BR),(.73,'#b8842a'),(1,DB)],(0,0,0,1)))
write('block',48,48,wood())
write('block-top',48,48,wood()+P(box(-2,10,52,5),O,o=.14)+P(box(-2,10,52,3),O,o=.25)+P(box(-2,9,52,2.5),O)+strip(10)+P(box(-2,0,52,1),O)+rivet(12,5.4)+rivet(36,5.4)+P('M21 5h5M43 6h2',s=PALE,w=.5,o=.6))
cr='M13 5l3 7l-2.5 5l5 6l-1 6l4.5 6l-.5 7M18.5 23l5 1l3 3.5'
write('false-panel',48,48,wood('#673c21')+G('translate(.8 .4)',P(cr,s=LW,w=.7,o=.6))+P(cr,s='#2b170b',w=.9,o=.9)
 +E(34,17,2.2,2,O,o=.8)+E(37.5,17.5,3.5,2.2,O,o=.3)+G('rotate(28 34 17)',P(box(32.8,12,2.4,5),DB)+P('M32.6 14.5l2.8 -.7M32.6 16.2l2.8 -.7',s=PN,w=.6)+E(34,11.7,3.4,2.2,'#c8953a',PN,.7)+P('M32 12.3l4 -1.3',s=PN,w=.9)+P('M31.8 11q1 -1 2.4 -.9',s=PALE,w=.6)))
bk='M14 15H34Q34 19.5 30 20Q26.5 21 26.5 25Q26.5 28.5 24 30Q21.5 28.5 21.5 25Q21.5 21 18 20Q14 19.5 14 15Z'
s=bevel(bk,'#bd8a2e',BR,'#7a5519',.8,4.5)+screw(24,20,2)+P(box(-2,0,52,16),O)+P(box(-2,5,52,8.5),LW)+P(box(-2,11.5,52,2),WAL)
for y,p,c in[(8,0,WAL),(10.2,2,WAL),(9,0,'#bd8650')]: s+=P(poly([(x,y+.6*sin(2*pi*x/48+p)) for x in range(-4,53,2)]),s=c,w=.6,o=.75)
write('shelf',48,48,s+P(box(-2,5,52,1.7),PN)+strip(5.7)+P(box(-2,0,52,1),O)+rivet(12,3.4,1.1)+rivet(36,3.4,1.1))
hand='M0 16.5L5.7 32.5Q6 36 2.2 37.5V39Q4.4 40.5 3.4 44H-3.4Q-4.4 40.5 -2.2 39V37.5Q-6 36 -5.7 32.5Z'
h=f'<path d="{hand}" fill="{O}" stroke="{O}" stroke-width="4"/>'+clip(hand,P(box(-7,14,7,32),lin([(0,'#fffaf0'),(.55,'#e9e4d9'),(1,'#cfcac0')],(0,0,0,1)))+P(box(0,14,7,32),'#9d989a')+P('M-7 14H0V28.5L-7 26Z','#ff6f52')+P('M7 14H0V28.5L7 26Z','#d5412f')+P('M-.7 20.5L-2.4 25.5',s=PALE,w=.7))+P('M0 31l1.7 2.4L0 35.5l-1.7 -2.1Z',O)
write('spikes',48,48,''.join(G(f'translate({x} 0)',h) for x in(8,24,40))+P(box(-2,42,52,7),O)+G('translate(0 43.5)',strip(4))+''.join(C(x,45.5,.9,'#6b4816') for x in(8,24,40)))

# ---- platform
d='M20 12'+''.join(f'L{x-4.2} 16L{x-2.4} 21.5H{x+2.4}L{x+4.2} 16' for x in range(28,117,11))+'L124 12Z'
s=bevel(d,'#c08c2e',BR,DB,.7,5)
s+=P(rr(0,0,144,17,4),O)+P(rr(2.5,1.2,139,13,2),lin([(0,'#ffefbb'),(.22,PALE),(.23,'#efbd52'),(.5,BR),(.76,'#d9a138'),(.77,'#b07d27'),(1,DB)],(0,0,0,1)))
s+=P('M40 4.5h7l-4 6.5h-7ZM50 4.5h2.5l-4 6.5h-2.5Z',PALE,o=.65)+''.join(rivet(x,7.8) for x in(30,58,72,86,114))+P('M93 7.8h14',s=DB,w=.9)+P('M37 7.8h14',s=DB,w=.9,o=.7)
for x in(13,131): s+=C(x,13,9.5,brass(),O,2.5)+jewel(x,13,6.3)+screw(x,13,2.3)
write('platform',144,24,s)

# ---- key
BOW='M0 -7C5 -9 8 -20 17 -20C25 -20 28 -11 28 -2C28 8 24 15 17 15C9 15 5 8 0 7C-5 8 -9 15 -17 15C-24 15 -28 8 -28 -2C-28 -11 -25 -20 -17 -20C-8 -20 -5 -9 0 -7Z'
HOLE=''.join(f'M{m*11} -2C{m*13} -6 {m*14.5} -11 {m*17.5} -11C{m*22.5} -11 {m*22.5} 6.5 {m*17.5} 6.5C{m*14.5} 6.5 {m*13} 1 {m*11} -2Z' for m in(1,-1))
def key(a):
    c,sn=cos(radians(a)),sin(radians(a));k=abs(c);sk=round(sn*c*.13,3)
    cyl=lin([(0,BR),(.18,'#ffedb4'),(.38,PALE),(.39,'#ecb94d'),(.7,BR),(.71,'#b07d27'),(1,DB)])
    s=P(box(27.5,30,9,50),cyl,O,5)+P(box(27.5,30,9,50),cyl)
    s+=clip(box(27.5,52,9,18),''.join(P(f'M27 {y+a/60*2%6}l10 -4',s=DB,w=1) for y in range(48,76,6)))
    for y,w in[(44,15),(69,14)]: s+=P(rr(32-w/2,y,w,5,2),O,O,4)+P(rr(32-w/2,y,w,5,2),cyl)
    b=BOW+HOLE;m=lambda dx,x:G(f'matrix({k:.2f} {sk} 0 1 {32+dx} 24)',x)
    if k<.9:
        e=1 if sk>0 else -1
        s+=''.join(m(dx,P(b,O,O,6)) for dx in(-2,2))+''.join(m(e*dx,P(b,DB)) for dx in(-2,-1,0,1))+m(e*1.5,bevel(b,brass(),out=0))
    else: s+=m(0,P(BOW,'none',O,6)+P(HOLE,'none',O,4)+bevel(b,brass((0,0,1,.8)),out=0,k=1.2)+''.join(P(f'M{q*9} -8Q{q*12} -16 {q*18} -15.5M{q*9} 5Q{q*13} 11 {q*18} 10.7',s=DB,w=.8)+rivet(q*24.7,-2,1) for q in(1,-1))+P('M-25.3 -8Q-23.5 -17 -17 -17.7',s='#fffbe9',w=1.3))
    s+=P('M29.5 15L32 9.5L34.5 15Z',BR,O,4)+C(32,10,2.7,rad([(0,IV),(.5,BR),(1,DB)]),O,1.5)
    s+=E(32,23,9.2*max(k,.72),9.5,brass(),O,2)+G(f'translate({32+sn*(3 if c>0 else -3):.1f} 23) scale({max(k,.6):.2f} 1)',jewel(0,0,6.2))
    so='M19 79H45Q45 86 51 88V93H13V88Q19 86 19 79Z'
    s+=bevel(so,lin([(0,LW),(.4,'#8a5630'),(1,WAL)]),'#bd8650',PN,1,6)+P('M21 84q9 -1.5 21 .5M18 87.5q13 1.5 28 -.5',s=PN,w=.7,o=.7)
    s+=P(rr(18,76,28,4.5,2),O,O,4)+P(rr(18,76,28,4.5,2),cyl)+P(rr(11.5,90,41,4,1.5),O,O,4)+P(rr(11.5,90,41,4,1.5),cyl)+screw(32,85.5,2)
    return s
write('key',64,96,*[key(a) for a in(0,60,120,180,240,300,360)])

# ---- gear and its slot
T=[]
for i in range(8):
    a=i*45-90;T+=[pol(18.8,a-14.5),pol(24.2,a-10),pol(25,a-7.5),pol(25.2,a),pol(25,a+7.5),pol(24.2,a+10),pol(18.8,a+14.5),pol(18.6,a+22.5)]
TEETH=poly(T)+'Z'
CUT=''.join(poly(arc(14.2,k*90+17,k*90+73)+arc(9,k*90+65,k*90+25))+'Z' for k in range(4))
pale=lin([(0,PALE),(.27,PALE),(.275,'#fff8de'),(.38,IV),(.385,PALE),(.68,'#fbd67f'),(.685,'#f0bf56'),(1,'#ecb84c')],(0,0,1,1))
write('gear',56,56,G('translate(28 28)',P(TEETH,s=O,w=5.4)+bevel(TEETH+CUT,pale,'#fffbe9','#c48f2e',.85,0)+P(CUT,s=O,w=1.3)+C(0,0,16.6,s='#c48f2e',w=.7)
 +''.join(rivet(*pol(21,i*45),1) for i in range(8))+C(0,0,6.3,BR,DB,1)+C(0,0,4.8,rad([(0,'#fff'),(.55,IV),(1,'#ecd7a8')]),DB,.6)+C(-1.5,-1.6,1.2,'#fff')))
write('gear-slot',56,56,G('translate(28 28)',P(TEETH,O,O,5.4)+clip(TEETH,P(TEETH,'#120904')+G('translate(3 3.5)',P(TEETH,'#27160b')))+P(TEETH,s=lin([(0,'#b98a30'),(.45,'#a07424'),(1,DB)],(0,0,1,1)),w=2.4)+P(CUT,'#120904','#4d3413',1)+C(0,0,4.8,'#120904','#5c3f15',1.2)))

# ---- bell
ARCH='M7 134V64C7 26 34 5 72 5C110 5 137 26 137 64V134H124V64C124 36 102 19 72 19C42 19 20 36 20 64V134Z'
def arch():
    s=bevel(ARCH,lin([(0,'#a8713f'),(.4,'#96602f'),(1,WAL)],(0,0,1,.6)),'#c48d55',PN,1.4,6)
    s+=P('M11.5 130C13 110 10 90 11.5 64C12 36 30 15 58 10.5M16 124C14.5 104 17 84 15.5 62C17 42 30 24 50 17.5M131.5 130C133 106 130 90 132 64C131 38 114 16 88 10.5M128 120C126.5 100 129 84 127.5 62C126 44 114 26 96 18',s=PN,w=.8,o=.6)
    for x in(13.5,130.5):
        s+=bevel(rr(x-9,62,18,8,2),brass(),k=.7,out=4)+rivet(x-4,66,1.2)+rivet(x+4,66,1.2)
        s+=bevel(f'M{x-8} 126h16q0 6 3 8v7.5h-22v-7.5q3 -2 3 -8Z',brass(),out=5)+screw(x,135,2.7)+screw(x,98,2.2,20)
    return s+screw(32.5,26.5,2.4)+screw(111.5,26.5,2.4,40)
BELL='M72 36C58 36 50 43 49 57C48 76 47 88 38 97Q34.5 100 35 104.5Q72 112 109 104.5Q109.5 100 106 97C97 88 96 76 95 57C94 43 86 36 72 36Z'
def bell(a):
    cx=-a*.45
    s=wire(f'M72 112Q{72-cx*.3} 121 {72-cx} 128','#e9d3a2',2.6,2)+''.join(P(f'M{70.8-cx*t*t:.1f} {113+15*t:.1f}l2.4 -1.3',s=LW,w=.8) for t in(.4,.6,.8))
    s+=G(f'translate({-cx} 0)',bevel('M70 129h4l3 10h-10Z','#e9d3a2',IV,'#b8935a',.7,4)+P('M71 133l-.8 5.5M73.2 133l.8 5.5',s=LW,w=.6)+C(72,129,2.8,brass(),O,1.4))
    s+=C(72+a*.5,111.5,6.2,rad([(0,PALE),(.4,BR),(1,'#7a5519')]),O,2.6)
    s+=wire('M64 38C60 24 84 24 80 38',BR,3.6)+wire('M72 17V30',BR,4.5)+P('M71 21V29',s=PALE,w=1.2)
    b=P(BELL,lin([(0,'#c8922f'),(.2,BR),(.36,'#f5cf72'),(.5,'#ecb94d'),(.7,BR),(1,'#c8922f')]))
    b+=P('M80 35C88 44 86 60 87.5 74C88.5 88 92 98 97 110H114V35Z','#ad7a26')+P('M91.5 50C93.5 66 92 86 104 99',s='#e9b95a',w=1.4)
    b+=P('M66 40C57 44 56 54 55.5 64C55 80 53 92 46 104L55 106C60 92 61 78 61.5 64C62 54 62 46 66 40Z',PALE)+P('M60.5 45.5Q57.7 51 57.7 60',s='#fffbe9',w=1.8)
    for y,g in[(52,6),(57,6),(88,8),(97,9)]:
        d=f'M32 {y-(2 if y<60 else 0)}Q72 {y+g+2} 112 {y-(2 if y<60 else 0)}';b+=G('translate(0 1.2)',P(d,s=PALE,w=.9,o=.85))+P(d,s='#7a5519',w=1.3)
    b+=''.join(rivet(72+i*7.2,97.6-i*i*.125,1.2) for i in range(-4,5))
    en=poly([(72+x,76+y) for x,y in[pol(r,k*45+q) for k in range(8) for r,q in[(6.8,-14),(9.5,-9),(9.5,9),(6.8,14)]]])+'Z'
    sc=''.join(f'M{72+m*11} 78c{m*3} 6 {m*10} 4 {m*9.5} -2c{-m*.5} -5 {-m*6.5} -4 {-m*5.5} 0q{m*1} 2 {m*2.5} 0M{72+m*10} 70q{m*4} -5 {m*9} -3' for m in(1,-1))
    b+=G('translate(.7 .8)',P(en+sc,s=PALE,w=1))+P(en,'#d39c35','#7a5519',1.1)+P(sc,s='#7a5519',w=1.1)+C(72,76,3.2,PALE,'#7a5519',1)
    s+=P(BELL,O,O,6)+clip(BELL,b)
    return arch()+G(f'rotate({a} 72 20)',G('translate(72 20) scale(.93 1) translate(-72 -20)',s) )+bevel('M61 3H83L80 21Q72 25 64 21Z',brass(),out=5)+screw(72,13.5,4)
write('bell',144,144,*[bell(a) for a in(0,8,12,4,-8,-12,-4)])

# ---- spring-icon
sp=[(21.3+(2.5+14.8*t)*cos(t*4.9*pi+1.4),23+(2.5+14.8*t)*sin(t*4.9*pi+1.4)) for t in[i/140 for i in range(141)]]
xs,ys=[p[0] for p in sp],[p[1] for p in sp];dx,dy=21.7-(min(xs)+max(xs))/2,22-(min(ys)+max(ys))/2;d=poly(sp)
write('spring-icon',44,44,G(f'translate({dx:.2f} {dy:.2f})',P(d,s=O,w=9)+P(d,s='#b07d27',w=4)+G('translate(-.35 -.4)',P(d,s=lin([(0,PALE),(.4,'#f5cf72'),(1,BR)],(0,0,1,1)),w=3))+G('translate(-.8 -.9)',P(d,s=lin([(0,'#fffbe9'),(.5,PALE),(1,BR)],(0,0,1,1)),w=.9))+C(*sp[-1],3.2,brass(),O,1.2)+C(*sp[-1],1.1,O)+C(21.3,23,4.2,O)+screw(21.3,23,3.6)))

# ---- padlock
sh='M16 31V19C16 3.5 40 3.5 40 19V31'
s=wire(sh,'#9d989a',6.5,3)+G('translate(-.8 -.7)',P(sh,s='#cfcac0',w=4.4))+P('M14.7 23V19C14.7 12 19 7.5 25 6.4',s='#fffaf0',w=1.4)
for x in(16,40): s+=bevel(rr(x-5.5,24.5,11,6,1.5),brass(),k=.6,out=4)
B='M10 29H46Q51 29 51 34V44C51 55 40 60 28 60C16 60 5 55 5 44V34Q5 29 10 29Z'
s+=bevel(B,brass(),k=1.5,out=6)+C(28.6,44.7,10.7,s=PALE,w=1)+C(28,44,10.7,'#d9a138',DB,1.2)
K='M25.9 44A4.3 4.3 0 1 1 30.1 44L31.6 51.5H24.4Z'
write('padlock',56,64,s+G('translate(.8 .8)',P(K,PALE))+P(K,O)+''.join(rivet(*p,1.8) for p in[(11,35),(45,35),(12.5,49),(43.5,49)]))
