#!/usr/bin/env python3
"""Writes mouse.svg, beetle.svg and life.svg beside itself. Each frame is a group in <defs>."""
import os, re
from math import sin, cos, radians, pi, hypot
HERE=os.path.dirname(os.path.abspath(__file__))
O,PALE,IV,BR,DB,CU,ST='#1a0e07','#ffe39a','#fff3d6','#e3ac3f','#93691f','#cf7f52','#cfcac0'
def stops(s): return ''.join(f'<stop offset="{o}" stop-color="{c}"/>' for o,c in s)
def lin(i,s,v=(0,0,.7,1)): return f'<linearGradient id="{i}" x1="{v[0]}" y1="{v[1]}" x2="{v[2]}" y2="{v[3]}">{stops(s)}</linearGradient>'
def rad(i,s,x=.35,y=.3,r=.8): return f'<radialGradient id="{i}" cx="{x}" cy="{y}" r="{r}">{stops(s)}</radialGradient>'
TIN=[(0,'#ffeab0'),(.2,'#fffae6'),(.36,'#fff1c4'),(.38,'#ffe8a8'),(.7,PALE),(1,'#f7d07a')]
DEFS=(lin('tin',TIN,(.2,0,.45,1))+lin('tinUp',TIN,(.8,1,.55,0))
 +lin('brass',[(0,'#fff0bc'),(.25,PALE),(.42,'#f6cd6c'),(.44,BR),(.75,'#d59c35'),(1,'#b07f26')])
 +lin('cu',[(0,'#ffd0a4'),(.25,'#f3ac7a'),(.5,'#dd8e5e'),(.72,CU),(.74,'#b3653c'),(1,'#a05732')],(.1,0,.9,1))
 +rad('cup',[(0,'#f6b58a'),(.5,'#dd9163'),(.8,'#b96a40'),(1,'#8f4c2a')],.64,.68,.75)
 +lin('steel',[(0,'#fbf6ea'),(.3,'#e4dfd4'),(.52,ST),(.54,'#a7a29f'),(.8,'#98939a'),(1,'#7c7680')],(.2,0,.6,1))
 +lin('iron',[(0,'#b8b2ab'),(.35,'#8d8788'),(.62,'#6f6870'),(.64,'#564e57'),(1,'#463d47')])
 +rad('red',[(0,'#ff8a62'),(.3,'#f26446'),(.6,'#e2503c'),(1,'#c73c31')],.3,.2,.8))
def P(d,f='none',s=None,w=3,x=''): return f'<path d="{d}" fill="{f}"'+(f' stroke="{s}" stroke-width="{w}"' if s else '')+f' {x}/>'
def E(x,y,a,b,f,s=None,w=3,e=''): return f'<ellipse cx="{x:.2f}" cy="{y:.2f}" rx="{a:.2f}" ry="{b:.2f}" fill="{f}"'+(f' stroke="{s}" stroke-width="{w}"' if s else '')+f' {e}/>'
def C(x,y,r,f,s=None,w=3,e=''): return E(x,y,r,r,f,s,w,e)
def G(t,b): return f'<g transform="{t}">{b}</g>'
def clip(i,b): return f'<g clip-path="url(#{i})">{b}</g>'
def wire(d,c,w,o): return P(d,s=O,w=w+2*o)+P(d,s=c,w=w)
def poly(p): return 'M'+'L'.join(f'{x:.2f} {y:.2f}' for x,y in p)
def rivet(x,y,r=.95): return C(x+.2,y+.3,r,DB)+C(x,y,r*.8,BR)+C(x-.2,y-.25,r*.42,'#fffbe9')
def screw(x,y,r,a=-35): return C(x,y,r,'url(#brass)','#5c3c12',.7)+G(f'rotate({a} {x} {y})',P(f'M{x-r*.6} {y}h{r*1.2}',s='#4a2b17',w=.8))
def rot(p,a,c=(0,0)):
    a=radians(a);x,y=p[0]-c[0],p[1]-c[1]
    return (c[0]+x*cos(a)-y*sin(a),c[1]+x*sin(a)+y*cos(a))
def bez(q,n=14): return [tuple((1-t)**3*q[0][k]+3*t*(1-t)**2*q[1][k]+3*t*t*(1-t)*q[2][k]+t**3*q[3][k] for k in(0,1)) for t in[i/n for i in range(n+1)]]
def sample(d):
    v=list(map(float,re.findall(r'-?[\d.]+',d)));p=list(zip(v[::2],v[1::2]))
    return [s for i in range(0,len(p)-1,3) for s in bez(p[i:i+4])]
def write(key,w,h,defs,frames):
    fr='\n'.join(f'<g id="f{i}" stroke-linejoin="round" stroke-linecap="round">{f}</g>' for i,f in enumerate(frames))
    ref='f0' if len(frames)==1 else '[['+'|'.join(f'f{i}' for i in range(len(frames)))+']]'
    open(f'{HERE}/{key}.svg','w').write(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {w} {h}">\n<defs>{DEFS}{defs}\n{fr}</defs>\n<use href="#{ref}"/>\n</svg>\n')

# ---------------------------------------------------------------- mouse
BODY='M15 43C15 31 23.5 23.5 36 23.500C51 23.5 62 31 72 41C73.5 43 72.5 45.5 70 47C62 52.5 52 55.5 38 55.500C24 55.5 15 54 15 43Z'
def wheel(x,y,a):
    s=C(0,0,6.5,'url(#cu)',O)+C(0,0,4,'#4a2412')
    s+=G(f'rotate({a})',''.join(G(f'rotate({k*120})',P('M-.8 0L-1.4 -4.100H1.400L.8 0Z',PALE)) for k in range(3)))
    return G(f'translate({x} {y})',s+C(0,0,1.7,IV,DB,.5)+P('M-4.3 -1.600A4.6 4.6 0 0 1 -1.6 -4.3',s=PALE,w=.7))
BOW='M0 -2.200C2 -3 3.5 -5.6 6.2 -5.600C11.5 -5.6 11.5 5 6.2 5C3.5 5 2 2.8 0 2.200C-2 2.8 -3.5 5 -6.2 5C-11.5 5 -11.5 -5.6 -6.2 -5.600C-3.5 -5.6 -2 -3 0 -2.200Z'
def winder(turn,n):
    k=max(.14,abs(cos(radians(turn))));sk=sin(radians(2*turn))*.2
    d=poly([(x*k,y+x*sk) for x,y in sample(BOW)])+'Z'
    s=P(f'M0 0V{n+2}',s=O,w=8)+P(d,O,O,5)+P(f'M0 0V{n+2}',s=BR,w=3.2)+P(f'M-.7 3V{n}',s=PALE,w=1)+P(d,'url(#brass)')
    if k>.3:
        s+=G(f'matrix({k:.2f} {sk:.2f} 0 1 0 0)',''.join(C(x+.3,.1,2.3,PALE)+C(x,-.3,2.1,O) for x in(-6,6))+P('M-9.1 -1.500Q-8.5 -4.4 -6 -4.5',s='#fffbe9',w=.9))
    s+=E(0,0,1.7,3,'url(#brass)',DB,.5)+wire(f'M-2.8 {n-2.5}h5.6',CU,2,1.2)
    return G(f'translate(0 {-n})',s)
def ear(r,k,far):
    s=E(0,0,r*k,r,'url(#cu)',O)+E(.9*k,.9,(r-4.1)*k,r-3.9,'url(#cup)','#8f4c2a',.6)
    if far: s+=E(0,0,(r-1.5)*k,r-1.5,'#4a2412',e='opacity=".25"')
    q=r-2.7
    return s+P(f'M{-q*k*.96:.2f} {-q*.26:.2f}A{q*k:.2f} {q} 0 0 1 {-q*k*.15:.2f} {-q*.98:.2f}',s='#f3ac7a' if far else PALE,w=1.3)
def mouse(a=0,e1=0,e2=0,k1=1,k2=1,up=0,spin=0,turn=0,tail=0,eye='open',wh=0,bob=0,lift=0,flop=0,mouth=0,tuck=0,limp=0):
    pts=[(x,y+bob,1.5) for x,y in sample(BODY)];s=''
    # coiled tail
    t=bez([(18,47),(9,50),(4.6,43),(4.6,30)])
    t+=[(9.8-(5.2-3.7*i/40)*cos(i/40*2.45*pi),30-(5.6-4*i/40)*sin(i/40*2.45*pi)) for i in range(1,41)]
    t=[(x+tail*((47-y)/22)**2*(1 if tail>0 else .3),y+min(0,tail)*max(0,47-y)/16) for x,y in t]
    if limp or tuck<-20: t,tuck=[(x+1.5,93-y) for x,y in t],0  # sticks up in the air
    t=[rot(p,tuck,(17,47)) for p in t]
    s+=wire(poly(t),'#e59a68',2.1,1.7)+G('translate(-.35 -.35)',P(poly(t),s=PALE,w=.6,x='opacity=".8"'))
    pts+=[(x,y+bob,2.7) for x,y in t]
    # winder; it is knocked flat as the mouse lands on its back
    wx,wy,wa,n=28.5-8*flop,26+6.5*flop,-13-62*flop,15-3.5*flop
    if flop>.5: turn=58
    s+=G(f'translate({wx} {wy}) rotate({wa})',winder(turn,n))
    for x,y in sample(BOW):
        x,y=rot((x*abs(cos(radians(turn))),y-n),wa);pts.append((x+wx,y+wy+bob,2.5))
    def put(px,py,ang,dist,r,k,far):
        x,y=rot((0,-dist),ang);pts.append((px+x,py+y+bob,r+1.5))
        st=f'M{px} {py-1.5}L{px+x:.2f} {py+y:.2f}';t=f'translate({px+x:.2f} {py+y:.2f}) rotate({ang*.3-a*(abs(a)>50):.1f})'
        if up<2.5: return G(t,ear(r,k,far))
        return P(st,s=O,w=8)+G(t,ear(r,k,far))+P(f'M{px} {py-1.5}L{px+x*.42:.2f} {py+y*.42:.2f}',s='#b3653c',w=4)
    s+=put(56-3*flop,30+7*flop+(2 if up>2.5 else 0),19+e2+30*flop,11+up-3*flop,8.8,k2,1)
    lx,ly=rot((-2.2,-4.6),-a)
    b=P(BODY,'#e9b650')+G(f'translate({lx:.2f} {ly:.2f})',P(BODY,'url(#tinUp)' if a<-100 else 'url(#tin)'))
    b+=P('M46 24C41.5 34 42 46 47 56',s='#b98a30',w=1)+P('M47 24C42.5 34 43 46 48 56',s='#fffbe9',w=.7)
    b+=''.join(rivet(*p) for p in[(40.7,35),(40.2,40),(40.7,45),(42,50)])
    # pressed haunch, with the mainspring engraved on it
    sp=[(28.5+(1+5.8*i/50)*cos(i/50*3.7*pi-1),40.5+(1+5.8*i/50)*sin(i/50*3.7*pi-1)) for i in range(51)]
    b+=G('translate(.5 .6)',P(poly(sp),s='#fffdf2',w=1))+P(poly(sp),s='#c9963a',w=1)+screw(28.5,40.5,1.9)
    b+=P('M18.6 38C20 31 26 26.6 34 26.300C27.5 28.5 22.5 32 18.6 38Z' if a>-100 else 'M33 52.500Q48 53.5 62 48.500Q48 51 33 52.500Z','#fff','#fff',.7)
    b+=E(53,45,3.4,2.2,'#eea06e',e='opacity=".6"')
    s+=clip('body',b)+P(BODY,s=O)
    s+=put(48-2*flop,30+6*flop,-6+e1-45*flop,12+up-7*flop,11-flop,k1,0)
    if flop<.5: s+=screw(47.7,28.8,1.7)
    if eye=='open':
        s+=E(57,37.6,4.3,5,'#fffdf2')+E(57.3,37.6,3.5,4.3,O)+P('M56 40.300Q58.3 41.2 59.6 38.7',s='#a06a3c',w=.8)+C(56.3,35.8,1.45,'#fff')+C(58.8,38,.55,'#fff')
    elif eye=='wide':
        s+=E(56.8,37.4,4.6,5.2,'#fff',O,1.1)+E(57.6,38.2,2.7,3.3,O)+C(56.8,36.8,1.1,'#fff')
    elif eye=='wince': s+=P('M54 34.500L60 38.500L53.5 40.5',s=O,w=2)
    else: s+=P('M53 39.500Q57 34.2 61 39.5',s=O,w=2)+P('M54.3 37.600l-1.4 -1.500M57 36.600v-1.9',s=O,w=1)
    s+=E(61.5,47.2,2,1.9,O)+E(61.5,48,1.2,.8,CU) if mouth else P('M58 45.500Q60.5 48.8 65 47.6',s=O,w=1.2)
    # whiskers: dark on the cheek, bright wire in the air
    for d,e in[('M67 41Q68.5 34 73.5 30',(73.5,30)),('M68 41Q71 36.5 76 35',(76,35)),('M67 45Q69 51 73 54.5',(73,54.5)),('M68 45Q71.5 49 76 50',(76,50))]:
        s+=G(f'rotate({wh} 67 43)',P(d,s=O,w=2.2,x='mask="url(#air)"')+P(d,s=IV,w=.85,x='mask="url(#air)"'));pts.append((*rot(e,wh,(67,43)),1))
    s+=''.join(C(x,y,.5,DB) for x,y in[(64.5,42),(66.3,43.8),(63.9,44.3)])
    s+=C(72.8,42.7,3.5,'url(#cu)',O,2)+C(71.9,41.7,.95,IV);pts.append((72.8,42.7,4.5))
    s=G(f'translate(0 {bob})',s)
    for x in(28,52): s+=wheel(x,56,spin+(x>40)*40);pts.append((x,56,8))
    q=[(*rot((x,y),a,(40,42)),r) for x,y,r in pts]
    x0,x1=min(x-r for x,y,r in q),max(x+r for x,y,r in q);y0,y1=min(y-r for x,y,r in q),max(y+r for x,y,r in q)
    if a==0: return s
    k=min(1,78/(x1-x0),(63-lift)/(y1-y0));X0,X1=40+(x0-40)*k,40+(x1-40)*k
    dx=max(0,1-X0)-max(0,X1-79)
    return G(f'translate({40+dx:.2f} {64-lift}) scale({k:.3f}) translate(-40 {-y1:.2f}) rotate({a} 40 42)',s)
M=[mouse(),mouse(e1=-13,k1=.88,e2=4,wh=-5,tail=.8),mouse(e1=4,e2=16,k2=.78,wh=4,tail=1.4),mouse(e1=2,e2=-7,tail=.6)]
for i in range(6):
    p=i*pi/3
    M.append(mouse(e1=-13+7*sin(p),e2=-13+9*sin(p-1),k1=.94,spin=i*40,turn=i*30,tail=2*sin(p+1),bob=round(-1.1*sin(p+1),2),wh=4*sin(p)))
M+=[mouse(a=a,e1=e,e2=e-4,up=-u,k1=.92,spin=i*25,turn=[0,40,140,175][i],tail=1,tuck=tk) for i,(a,e,u,tk) in enumerate([(-6,-4,0,3),(-13,-10,1,4),(-19,-15,1.5,5),(-24,-18,2,6)])]
M+=[mouse(a=a,e1=e1,e2=e2,k1=k1,k2=k2,up=u,eye='wide',mouth=1,spin=i*30,turn=i*45,tail=-t,tuck=-7,wh=-6+4*(i%2)) for i,(a,e1,e2,k1,k2,u,t) in enumerate([(8,-8,-6,.8,.9,3.5,2),(9,-1,-15,.92,.72,3,4),(10,-11,-4,.74,.88,4,3),(9,-3,-12,.9,.76,3,1)])]
M+=[mouse(a=-24,eye='wide',mouth=1,e1=8,e2=8,tuck=5),mouse(a=-58,eye='wince',mouth=1,e1=10,tuck=14,spin=30,turn=40),
    mouse(a=-132,eye='wince',mouth=1,flop=.85,tuck=-25,spin=60,turn=50),mouse(a=-166,eye='shut',mouth=1,flop=.95,lift=4,tuck=-40,spin=90),
    mouse(a=-180,eye='shut',mouth=1,flop=1,tuck=0,limp=1,spin=105,lift=-.3)]
write('mouse',80,64,f'<clipPath id="body">{P(BODY,"#000")}</clipPath><mask id="air" maskUnits="userSpaceOnUse" x="55" y="22" width="30" height="40"><rect x="55" y="22" width="30" height="40" fill="#fff"/>{P(BODY,"#000","#000",1.5)}</mask>',M)

# ---------------------------------------------------------------- beetle
DOME='M6 41C5 24 15 13 29.5 13C43 13 52 24 52 41C40 44 18 44 6 41Z'
HEAD='M45 30C48 24.5 57 24 60.5 30C63.5 35 62.5 42 58 44.500C53 47 46 45.5 44.5 42Z'
def leg(hx,kx,ky,fx,fy,far,hy=42):
    d=f'M{hx} {hy}L{kx:.2f} {ky:.2f}L{fx:.2f} {fy:.2f}h2.4'
    return wire(d,'#8d8582' if far else ST,2.3,1.8)+C(kx,ky,1.6,DB if far else BR,O,.7)+('' if far else C(kx-.4,ky-.4,.6,PALE))
def shell():
    b=P(DOME,'#a12b2b')+G('translate(-4 -4.5)',P(DOME,'url(#red)'))
    seam='M27 12C35 18 38.5 30 37.5 44'
    b+=P(seam,s='#61190f',w=4.6)+P(seam,s=BR,w=3)+G('translate(-.8 0)',P(seam,s=PALE,w=.8))
    b+=''.join(C(x,y,.7,'#5c3c12') for x,y in[(32.4,18.2),(35.7,25),(37.4,32.5)])
    b+=P('M10.5 30C12 22 18 17 25 16.400C26.5 17 26.5 18.7 25 19.200C19 20.5 15 24.5 12.5 30.300Q11.2 31.4 10.5 30Z',PALE)+C(10.5,34,1,PALE)+P('M38.5 19Q42.5 22 44.5 26.5',s='#ff9a74',w=1.2)
    return clip('dome',b)+P(DOME,s=O)
def cog(x,y,a):
    return C(x,y,5.3,'#2d120b',BR,1.2)+G(f'translate({x} {y}) rotate({a})',''.join(G(f'rotate({k*60})',P('M-1 -2L-.7 -4H.7L1 -2Z',BR)) for k in range(6))+C(0,0,2.6,BR)+C(0,0,1,O))+P(f'M{x-5} {y-1.8}A5.3 5.3 0 0 1 {x-1.5} {y-5.1}',s=PALE,w=1)
def rim():
    d='M6 40.300C18 43 38 43 49 40.5'
    return wire(d,BR,3.2,1.7)+G('translate(0 -.9)',P(d,s=PALE,w=.8))+''.join(C(x,y,.75,'#5c3c12') for x,y in[(10,41.4),(17,42.3),(24,42.6),(31,42.6),(38,42.3)])
JAW='M-1 -2.200C2 -7 8.5 -6.5 11 -.8C9 -2.4 7.5 -2.8 6.5 -2.600L5.5 -1L4.3 -2.400C3 -1.8 2 -.5 1 1Z'
def jaw(x,y,a,f): return G(f'translate({x} {y}) scale(1.05 {f*1.1}) rotate({-a})',P(JAW,O,O,3.8)+P(JAW,'url(#steel)',ST,.7)+P('M1.5 -3.500Q4.5 -5.7 7.5 -4.2',s='#fffbe9',w=.6))
def head(nip,ant,dead=0):
    s=''
    if not dead:
        for d,x,y,c,k in[('M52 27Q50 15 55 10',55,10,DB,-1),('M55 27Q56 17 63 15',63,15,BR,1)]:
            s+=G(f'rotate({ant*k:.1f} 54 27)',wire(d,c,1.4,1.4)+C(x,y,2.7,'url(#brass)',O,1.7))
    s+=P(HEAD,'url(#iron)',O)+P('M48 29Q51 26.3 55 27',s=PALE,w=.9)
    s+=jaw(61,37.5,nip,1)+jaw(61,40.5,nip,-1)+screw(61,39,2)
    if dead: return s+C(54,35,4.8,IV,O,1.2)+P('M51.8 32.800l4.4 4.400m0 -4.400l-4.4 4.4',s=O,w=1.7)
    s+=P('M49 30.500L59.5 34.300C59.5 41 48 42 49 30.500Z',IV,O,1.2)+E(55.7,35.4,1.9,2.4,O)+C(55.1,35,.6,'#fff')+P('M48.3 29.600L60 34',s=O,w=2.5)
    return s
def beetle(i):
    p=i*pi/3;bob=round(-.9*abs(sin(p)),2)
    def legs(far):
        s=''
        for j,(hx,o) in enumerate([(16,-4.5),(29,-1),(40,3)]):
            q=p+pi*((j+far)%2);hx+=far*4.5;dx=-3.6*cos(q);up=3.2*max(0,sin(q))
            s+=leg(hx,hx+o+dx*.55-1.5,47.7-up*.5,hx+o+dx-.5,53.05-up,far)
        return s
    return legs(1)+E(30,43,19,3.5,'#4a3830',O,2)+legs(0)+G(f'translate(0 {bob-1})',G('translate(1 5) scale(.96 .89)',shell())+cog(23,32,i*10)+G('translate(1 0) scale(.96 1)',rim())+G(f'translate(-5 0) rotate({2*sin(p):.1f} 46 38)',head([32,20,0,-8,8,26][i],7*sin(p))))
def flat():
    s=''.join(leg(*l,1,hy=48) for l in[(20,13,40,7,36),(22,19,38,15,33),(40,43,38,45,33)])
    s+=''.join(leg(*l,0,hy=50) for l in[(16,8,45,3.6,47),(18,10,51,3.6,53),(44,52,52.5,60,53)])
    s+=wire('M31 42c-6 -2 6 -4 4 -2s-8 -3 -3 -5s7 0 3 0s-5 -4 0 -5',BR,1.2,1.3)
    d='M11 52C11 43 20 39.5 28 40L31 42L34 40C44 40 51 44 51 52Z'
    s+=P(d,'url(#red)')+P('M12 50H40Q46 49 45 43L51 48V52H12Z','#a12b2b')+P('M36 41Q40 45 39.5 51',s=BR,w=2.6)+P('M16 46Q19 43.3 24 43',s=PALE,w=1.6)+P(d,s=O)+P('M31 42l-2.5 3l3 1.5l-2 3',s=O,w=1.1)
    s+=wire('M11.5 52.7H48',BR,3,1.8)+P('M11.5 51.9H48',s=PALE,w=.8)+''.join(C(x,53,.75,'#5c3c12') for x in range(15,46,7))
    return s+wire('M51 43l2 -6l5 1.5',BR,1.3,1.3)+C(59.5,39,2.3,'url(#brass)',O,1.6)+G('translate(-4.5 19.5) scale(1 .72)',head(8,0,1))
write('beetle',72,56,f'<clipPath id="dome">{P(DOME,"#000")}</clipPath>',[beetle(i) for i in range(6)]+[flat()])

# ---------------------------------------------------------------- life
FACE='M20 11.500C27.5 11.5 32.5 17 32.5 23.500C32.5 30 25 36.5 20 36.500C15 36.5 7.5 30 7.5 23.500C7.5 17 12.5 11.5 20 11.500Z'
s=''.join(G(f'translate({x} 11.2)',C(0,0,8.3,'url(#cu)',O,2.5)+C(.3,.5,4.6,'url(#cup)','#8f4c2a',.6)+P('M-5.7 -1.500A5.9 5.9 0 0 1 -1 -5.8',s=PALE,w=1.1)) for x in(10.5,29.5))
s+=P(FACE,O,O,4.5)+clip('face',P(FACE,'#e9b650')+G('translate(-1.8 -2.4)',P(FACE,'url(#tin)'))+P('M20 11V19',s='#c9963a',w=.8)+P('M10.3 19.500Q12 14.5 17 13.8',s='#fff',w=1.3))+rivet(20,19.5,.8)
for m in(1,-1):
    x=20+5.3*m
    s+=E(20+8*m,27.3,2.2,1.5,'#eea06e',e='opacity=".6"')+E(x,23,2.4,3.1,O)+C(x-.7,21.8,1,'#fff')
    s+=G(f'translate(20 0) scale({m} 1)',P('M11.5 28.500L17.5 27.500M9.5 31.500L16 34',s=O,w=2.2)+P('M11.5 28.500L17.5 27.500M9.5 31.500L16 34',s=IV,w=.9)+P('M5.5 29.500L10 28.700M5.5 30.500L8.2 31.1',s=DB,w=.7))
s+=P('M20 30V32M16.8 32Q18.5 33.8 20 32Q21.5 33.8 23.2 32',s=O,w=.9)+E(20,28.8,2.6,2,'url(#cu)',O,1.2)+C(19.2,28.2,.6,IV)
write('life',40,40,f'<clipPath id="face">{P(FACE,"#000")}</clipPath>',[s])
