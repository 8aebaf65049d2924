#!/usr/bin/env python3
"""Writes title-backdrop.svg, tower-wall.svg and clockwork.svg beside itself."""
import os, random
from math import sin, cos, pi, radians, degrees, exp
HERE=os.path.dirname(os.path.abspath(__file__))
BG,DW,PN,DB,BR,PALE,IV,INK='#24140b','#351e10','#4a2b17','#93691f','#e3ac3f','#ffe39a','#fff3d6','#1a0e07'
R=random.Random(7);U=R.uniform;D=[]
def mix(a,b,t): return '#'+''.join(f'{round(int(a[i:i+2],16)*(1-t)+int(b[i:i+2],16)*t):02x}' for i in(1,3,5))
def br(t): return mix(BG,DB,t) if t<=1 else mix(DB,BR,t-1)
def st(s): return ''.join(f'<stop offset="{v[0]}" stop-color="{v[1]}" stop-opacity="{v[2] if len(v)>2 else 1}"/>' for v in s)
def lin(s,v=(0,0,1,0),user=0):
    i=f'g{len(D)}';D.append(f'<linearGradient id="{i}" x1="{v[0]}" y1="{v[1]}" x2="{v[2]}" y2="{v[3]}"'+(' gradientUnits="userSpaceOnUse"' if user else '')+f'>{st(s)}</linearGradient>');return f'url(#{i})'
def rad(s,x=.5,y=.5,r=.5):
    i=f'g{len(D)}';D.append(f'<radialGradient id="{i}" cx="{x}" cy="{y}" r="{r}">{st(s)}</radialGradient>');return f'url(#{i})'
def clip(d,b):
    i=f'c{len(D)}';D.append(f'<clipPath id="{i}"><path clip-rule="evenodd" d="{d}"/></clipPath>');return f'<g clip-path="url(#{i})">{b}</g>'
def sym(b):
    i=f's{len(D)}';D.append(f'<g id="{i}">{b}</g>');return lambda x=0,y=0,t='':f'<use href="#{i}" transform="translate({x:.1f} {y:.1f}) {t}"/>'
def P(d,f='none',s=None,w=1,o=1): return f'<path d="{d}" fill="{f}" fill-rule="evenodd"'+(f' stroke="{s}" stroke-width="{w:.1f}"' if s else '')+(f' opacity="{o:.2f}"' if o<1 else '')+'/>'
def E(x,y,a,b,f='none',s=None,w=1,o=1): return f'<ellipse cx="{x:.1f}" cy="{y:.1f}" rx="{a:.1f}" ry="{b:.1f}" fill="{f}"'+(f' stroke="{s}" stroke-width="{w:.1f}"' if s else '')+f' opacity="{o:.2f}"/>'
def C(x,y,r,f='none',s=None,w=1,o=1): return E(x,y,r,r,f,s,w,o)
def box(x,y,w,h): return f'M{x} {y}h{w}v{h}h{-w}Z'
def G(t,b): return f'<g transform="{t}">{b}</g>'
def poly(p): return 'M'+'L'.join(f'{x:.1f} {y:.1f}' for x,y in p)
def pol(r,a): return (r*cos(a),r*sin(a))
def ring(r): return f'M{r:.1f} 0A{r:.1f} {r:.1f} 0 1 0 {-r:.1f} 0A{r:.1f} {r:.1f} 0 1 0 {r:.1f} 0Z'
def arc(r,a,b): return poly([pol(r,radians(a+(b-a)*i/30)) for i in range(31)])
def glow(x,y,a,b,c,o): return E(x,y,a,b,rad([(0,c,o),(.35,c,o*.62),(.7,c,o*.18),(1,c,0)]))
def metal(t,v=(0,0,1,1),user=0): return lin([(0,br(t*.95)),(.2,br(t*1.12)),(.3,br(t*1.15)),(.305,br(t*1.42)),(.37,br(t*1.36)),(.375,br(t*1.02)),(.7,br(t*.8)),(1,br(t*.55))],v,user)
def screw(x,y,r,t): return C(x+r*.2,y+r*.25,r*1.1,br(t*.35))+C(x,y,r,br(t*1.15))+G(f'translate({x:.1f} {y:.1f})',P(arc(r*.8,170,280),s=br(t*1.6),w=r*.25)+G(f'rotate({U(0,180):.0f})',P(f'M{-r*.8:.1f} 0H{r*.8:.1f}',s=br(t*.35),w=r*.3)))
def grain(x,w,n,o=1,L=720,light=PN):
    """Upright grain that meets itself every L px, bending round a knot."""
    s='';ph=U(0,7);kx,ky=x+U(.25,.75)*w,U(.2,.8)*L
    for i in range(n):
        x0=x+(i+U(.1,.9))*w/n;p=U(0,7);a=U(.6,2)
        q=[(x0+2.5*sin(2*pi*y/L*2+ph)+a*sin(2*pi*y/L*3+p)+(7 if x0>kx else -7)*exp(-((y-ky)/34)**2-((x0-kx)/20)**2),y) for y in range(0,L+1,12)]
        s+=P(poly(q),s=INK if i%3 else light,w=U(.7,2),o=o*(U(.16,.36) if i%3 else U(.3,.6)))
    return s+E(kx+2.5*sin(2*pi*ky/L*2+ph),ky,3,12,s=INK,w=1.4,o=.35*o)
def beam(w,L=720,k=0):
    hi,mid=mix(PN,'#734425',k),mix(mix(DW,PN,.4),PN,k)
    sh=P(box(w,0,24,L),lin([(0,INK,.6),(1,INK,0)]))+P(box(-9,0,9,L),lin([(0,INK,0),(1,INK,.4)]))
    return sh+clip(box(0,0,w,L),P(box(0,0,w,L),lin([(0,mid),(.03,hi),(.13,hi),(.135,mid),(.5,mix(mid,DW,.4)),(.84,DW),(.845,mix(BG,DW,.4)),(1,BG)]))+grain(6,w-12,w//5,1,L,hi))
def wheel(x,y,r,n,t,a=0,spokes=6,curve=0,pinion=1):
    h=pi*r/n*.62;p=[];step=2*pi/n;a=radians(a)
    for i in range(n):
        p+=[pol(r+dr*h,a+(i+f)*step) for f,dr in[(-.28,-.7),(-.23,.15),(-.16,.58),(-.07,.75),(.07,.75),(.16,.58),(.23,.15),(.28,-.7)]]
    d=poly(p)+'Z';ri,rh=r*.78,r*.26;hw=r*.045
    for k in range(spokes):
        q=[];a0=a+k*2*pi/spokes+.35;a1=a0+2*pi/spokes
        rr=[rh+(ri-rh)*j/14 for j in range(15)]
        off=lambda z:(hw*(1.35-.55*z/ri)+r*.04*(abs(2*(z-rh)/(ri-rh)-1)**8))/z
        bend=lambda z:curve*((z-rh)/(ri-rh))**1.6
        q+=[pol(z,a0+off(z)+bend(z)) for z in rr]
        q+=[pol(ri,a0+off(ri)+curve+(a1-a0-2*off(ri))*j/14) for j in range(1,14)]
        q+=[pol(z,a1-off(z)+bend(z)) for z in rr[::-1]]
        d+=poly(q)+'Z'
    s=G('translate(7 9)',P(d,INK,o=.35))+clip(d,P(d,br(t*1.45))+G('translate(2 2.4)',P(d,br(t*.5)))+G('translate(2 2.4)',clip(d,G('translate(-5 -6)',P(d,metal(t))))))
    s+=C(0,0,r*.905,s=br(t*.55),w=1.8)+C(.8,1,r*.895,s=br(t*1.25),w=1,o=.6)+C(0,0,r*.815,s=br(t*.6),w=1.2)
    s+=''.join(screw(*pol(r*.858,a+.35+curve+k*pi/spokes),max(2.2,r*.018),t) for k in range(spokes*2))
    s+=''.join(P(arc(U(.82,.9)*r,b,b+U(4,14)),s=br(t*1.5),w=.8,o=.4) for b in[U(0,360) for _ in range(16)])
    s+=C(2,3,r*.2,br(t*.45))+C(0,0,r*.2,metal(t*1.05))+C(0,0,r*.11,s=br(t*.6),w=1.5)+screw(0,0,r*.07,t)
    s+=''.join(screw(*pol(r*.155,a+k*pi/2),r*.016,t) for k in range(4))
    return G(f'translate({x:.1f} {y:.1f})',s)
def mesh(w,r_n,ang):
    """A wheel with r_n teeth whose teeth fall between those of w, in the direction ang."""
    x,y,r,n,a=w;r2=r*r_n/n;dx,dy=pol(r+r2+2,radians(ang))
    return (x+dx,y+dy,r2,r_n,ang+180+(ang-a)*n/r_n+180/r_n)
def W(w,t,**k): return wheel(w[0],w[1],w[2],w[3],t,w[4],**k)
def chain(t):
    link='M-7 -7a7 7 0 0 1 14 0v14a7 7 0 0 1 -14 0Z'
    u=sym(G('translate(1 1)',P(link,s=br(t*.5),w=4))+P(link,s=br(t),w=3.2)+P('M-7.5 5V-7a7 7 0 0 1 6 -7.4',s=br(t*1.45),w=1.1)+P('M0 9V31',s=br(t*.55),w=5.5)+P('M-.7 9V30',s=br(t*1.15),w=3))
    return lambda x,y0,y1:''.join(u(x,y) for y in range(int(y1),int(y0)-1,-40))
def weight(x,y,t,k=1):
    d='M0 14C6 30 34 34 34 66V176C34 200 10 208 0 232C-10 208 -34 200 -34 176V66C-34 34 -6 30 0 14Z'
    b=P(d,metal(t,(0,0,1,0)))+''.join(P(f'M-36 {z}Q0 {z+16} 36 {z}',s=br(t*.5),w=3)+P(f'M-36 {z+3}Q0 {z+19} 36 {z+3}',s=br(t*1.3),w=1.2) for z in(60,70,164,174))
    b+=''.join(P(f'M{z} {90-abs(z)*.2}V{160-abs(z)*.2}',s=br(t*.6),w=2.2,o=.7) for z in(-27,-16,0,16,27))
    return G(f'translate({x} {y}) scale({k})',G('translate(7 8)',P(d,INK,o=.35))+C(0,6,11,s=br(t),w=5)+clip(d,b)+C(0,230,6,br(t*.9)))
def pendulum(x,y,L,a,t,r=88):
    s=''.join(P(f'M{z+5} 0V{L}',s=INK,w=6,o=.3)+P(f'M{z} 0V{L}',s=br(t*.8),w=6)+P(f'M{z-1.5} 0V{L}',s=br(t*1.3),w=1.5) for z in(-13,0,13))
    for z in(L*.3,L*.58): s+=P(f'M0 {z-26}Q10 {z-8} 26 {z}Q10 {z+8} 0 {z+26}Q-10 {z+8} -26 {z}Q-10 {z-8} 0 {z-26}Z',metal(t))+screw(0,z,5,t)
    b=P(f'M-7 {r-4}Q-12 {r+18} 0 {r+40}Q12 {r+18} 7 {r-4}Z',br(t*.85))+C(7,9,r,INK,o=.35)+C(0,0,r,metal(t))+C(0,0,r*.84,rad([(0,br(t*1.3)),(.5,br(t*.95)),(1,br(t*.55))],.33,.3,.8),br(t*.55),2)
    b+=''.join(G(f'rotate({k*22.5})',P(f'M0 -12Q{r*.2:.0f} {-r*.42:.0f} 0 {-r*.72:.0f}Q{-r*.2:.0f} {-r*.42:.0f} 0 -12',s=br(t*.6),w=1.1,o=.7)) for k in range(16))+P(arc(r*.93,185,265),s=br(t*1.6),w=2.5)+screw(0,0,11,t)
    return G(f'translate({x} {y}) rotate({a})',s+G(f'translate(0 {L})',b)+C(0,0,25,metal(t))+screw(0,0,10,t))
def lancet(w,y0,y1,k=.9): return f'M{-w} {y0+w*k*1.5}Q{-w} {y0+w*k*.55} 0 {y0}Q{w} {y0+w*k*.55} {w} {y0+w*k*1.5}V{y1-w*.8}Q{w*.9} {y1-w*.3} 0 {y1}Q{-w*.9} {y1-w*.3} {-w} {y1-w*.8}Z'
def sunk(d,f,inner=''): return G('translate(2 2.5)',P(d,PN,o=.75))+clip(d,P(d,mix(BG,INK,.35))+G('translate(5 6)',P(d,f))+inner)
def panel():
    s=P(lancet(112,-6,566),s=BG,w=3,o=.7)+G('translate(2 2)',P(lancet(112,-6,566),s=PN,w=1.5,o=.5))
    for x in(-50,50): s+=G(f'translate({x} 0)',sunk(lancet(41,128,508),mix(BG,DW,.55),grain(-41,82,13,.75)+P(lancet(27,152,488),s=PN,w=1.5,o=.4)))
    return s+G('translate(0 82)',sunk('M-14 -14A16 16 0 1 1 14 -14A16 16 0 1 1 14 14A16 16 0 1 1 -14 14A16 16 0 1 1 -14 -14Z',mix(BG,DW,.4)))
def boards():
    return ''.join(P(box(x,0,41,720),mix(BG,DW,U(.62,.98)))+grain(x+4,32,5,.7)+P(f'M{x+1} 0V720',s=INK,w=2,o=.4)+P(f'M{x+3} 0V720',s=PN,w=1,o=.4) for x in range(0,1280,40))
def window(x,y):
    s=glow(0,80,210,230,DB,.15)+P(lancet(62,-20,196),metal(.2))+P(lancet(62,-20,196),DW,o=.6)+P(lancet(59,-16,192),s=PN,w=3)
    d=lancet(44,2,176);b=P(d,lin([(0,br(.68)),(.5,br(.55)),(1,br(.36))],(0,0,.5,1)))
    b+=P('M-50 150l14 -16l12 12v-26l7 -26l7 26v28l18 -14l16 12v-12h8v16l20 6V190H-50Z',br(.27))
    b+=''.join(P(f'M-60 {z}l120 170M60 {z}l-120 170',s=br(.2),w=1.4,o=.75) for z in range(-170,180,34))
    b+=P('M0 180V62Q0 36 -30 18M0 62Q0 36 30 18',s=DW,w=6)+G('translate(3 4)',P(d,s=BG,w=9,o=.8))
    return G(f'translate({x} {y})',s+clip(d,b))
def shaft(x,y,o=.27):
    s='';f=lin([(0,DB,1),(.45,DB,.55),(1,DB,0)],(0,0,0,1))
    for c in(-22,22):
        for w in(19,): s+=P(poly([(x+c-w*.7,y+50),(x+c+w*.7,y+30),(x+c*2+390+w*2.2,y+520),(x+c*2+390-w*2.2,y+520)])+'Z',f,o=o)
    i=f'b{len(D)}';D.append(f'<filter id="{i}" color-interpolation-filters="sRGB"><feGaussianBlur stdDeviation="6"/></filter>');s=f'<g filter="url(#{i})">{s}</g>'
    for _ in range(46):
        t=U(.15,.85);s+=C(x+390*t+U(-55,55),y+40+480*t,U(.6,1.5),DB,o=U(.15,.45))
    return s
def web(x,y,t,o=.3):
    A=[radians(a) for a in(0,20,44,68,90)];d=''.join(poly([(0,0),pol(108,a)]) for a in A)
    for r in(22,42,64,88):
        for a,b in zip(A,A[1:]): d+='M%.1f %.1fQ%.1f %.1f %.1f %.1f'%(*pol(r,a),*pol(r*.84,(a+b)/2),*pol(r,b))
    return G(f'translate({x} {y}) {t}',P(d,s=DB,w=.8,o=o))
def wrap(b):
    u=sym(b);return ''.join(u(x,y) for y in(-720,0,720) for x in(-1280,0,1280))
def write(key,b):
    open(f'{HERE}/{key}.svg','w').write('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1280 720">\n<defs>'+'\n'.join(D)+f'</defs>\n<g stroke-linejoin="round">{b}</g>\n</svg>\n');D.clear()
def post(ys):
    s=beam(60)
    for y in ys: s+=G('translate(2 3)',P(f'M30 {y-44}Q36 {y-14} 50 {y}Q36 {y+14} 30 {y+44}Q24 {y+14} 10 {y}Q24 {y-14} 30 {y-44}Z',BG,o=.7))+P(f'M30 {y-44}Q36 {y-14} 50 {y}Q36 {y+14} 30 {y+44}Q24 {y+14} 10 {y}Q24 {y-14} 30 {y-44}Z',metal(.24))+screw(30,y,6,.27)
    return s

# ------------------------------------------------------------ tower-wall
s=P(box(0,0,1280,720),DW)+boards();pn=sym(panel())
def cross(x,y):
    return G(f'translate({x} {y})',''.join(G(f'rotate({a}) translate(-14 -175)',u) for a,u in[(56,beam(28,348)),(-56,beam(28,348))])+screw(0,0,7,.26))
small=sym(''.join(G(f'translate({x} 0)',sunk(lancet(41,0,250),mix(BG,DW,.55),grain(-41,82,13,.75)+P(lancet(27,24,230),s=PN,w=1.5,o=.4))) for x in(-50,50)))
s+=wrap(small(240,318)+cross(240,672)+pn(560,70)+cross(880,248)+small(880,-112)+pn(1200,380)+window(240,84)+window(880,372))
s+=''.join(G(f'translate({x} 0)',post(ys)) for x,ys in[(50,(120,480)),(370,(240,600)),(690,(120,480)),(1010,(240,600))])
s+=P(box(0,0,1280,720),BG,o=.3)  # haze, so the clockwork stands clear of the wall
s+=wrap(glow(620,40,330,240,BG,.5)+glow(1230,260,260,300,BG,.5)+glow(120,560,260,220,BG,.45)+shaft(240,104)+shaft(880,392))
write('tower-wall',s)

# ------------------------------------------------------------ clockwork
A=(215,500,200,50,0);B=mesh(A,43,-62);Cw=(985,150,220,55,3)
near,far=chain(.34),chain(.24)
s=far(640,0,680)+far(1236,0,680)
s=wrap(s)+wrap(near(1168,270,390)+weight(1168,414,.35)+near(B[0]+118,270,390)+weight(B[0]+118,414,.32,.92)
  +W(B,.27,spokes=5,curve=.5)+W(A,.34,spokes=6)+W(Cw,.32,spokes=7,curve=.42)+pendulum(Cw[0],Cw[1],450,24,.37))
write('clockwork',s)

# ------------------------------------------------------------ title-backdrop
s=P(box(0,0,1280,720),DW)+boards();pn=sym(panel())
s+=''.join(pn(x,60) for x in(170,440,710))+''.join(G(f'translate({x} 0)',beam(36)) for x in(287,557))
s+=wheel(40,560,190,48,.3,4,6,.45)+wheel(*mesh((40,560,190,48,4),30,22)[:4],.24,mesh((40,560,190,48,4),30,22)[4],5)
s+=pendulum(720,0,480,2,.27,70)
s+=P(box(0,0,1280,720),lin([(0,BG,.4),(.1,BG,.5),(.6,BG,.56),(.74,BG,.15),(1,BG,0)]))
s+=glow(1060,270,430,430,'#c98a2e',.42)
A=(1235,70,150,38,2);B=(905,40,112,28,5);Cw=(1268,470,100,25,0)
s+=W(mesh(B,18,178),.36,spokes=5)+W(B,.62,spokes=5,curve=.5)+W(A,.72,spokes=6)+W(Cw,.55,spokes=5,curve=-.5)
# the braces that carry the dial
for a in(-38,38): s+=G(f'translate(1060 270) rotate({180+a}) translate(-21 0)',beam(42,432,.7))
s+=G('translate(1060 270) rotate(-52) translate(-21 0)',beam(42,432,.45))
s+=glow(1000,590,300,150,BG,.85)
f=glow(0,0,262,262,'#ffcf70',.7)
f+=C(0,0,190,lin([(0,'#d9a23a'),(.16,PALE),(.26,'#f0c25e'),(.265,'#fff0bd'),(.32,PALE),(.325,BR),(.62,'#b98529'),(.8,DB),(1,'#5f4116')],(0,0,1,1)))
f+=C(0,0,186,s=DB,w=1.5,o=.7)+C(0,0,170,lin([(0,'#6b4816'),(.5,DB),(1,'#f3cd72')],(0,0,1,1)))
f+=''.join(screw(*pol(178,radians(k*30+15)),4.2,1.05) for k in range(12))+''.join(C(*pol(178,radians(k*5+2.5)),1.3,DB,o=.8) for k in range(72) if k%6 not in(2,3))
f+=C(0,0,164,rad([(0,'#fbeecb'),(.45,'#f5e1b2'),(.8,'#e8cb8e'),(.95,'#d4ac66'),(1,'#b98c48')],.47,.46,.54))
sil=''
for x,y,r,n in[(-48,44,66,18),(56,-30,58,16)]:
    p=[pol(r+dr,(i+q)*2*pi/n) for i in range(n) for q,dr in[(-.28,-5),(-.15,5),(.15,5),(.28,-5)]]
    sil+=G(f'translate({x} {y})',P(poly(p)+'Z'+ring(r*.72),DB)+''.join(G(f'rotate({k*72})',P(f'M0 0V{r*.75}',s=DB,w=7)) for k in range(5))+C(0,0,12,DB))
f+=clip(ring(96),f'<g opacity=".13">{sil}</g>')
f+=C(0,0,156,s=PN,w=2)+C(0,0,144,s=PN,w=1.4)+C(0,0,99,s=PN,w=2.4)+C(0,0,94,s=DB,w=1.2)
for k in range(60): f+=G(f'rotate({k*6})',P('M0 -156V-144',s=PN,w=1.4 if k%5 else 4))
for k in range(12):
    bar=lambda x,w:P(f'M{x-w} -137H{x+w}L{x+w*.65} -106H{x-w*.65}Z',DW)
    f+=G(f'rotate({k*30})',bar(0,7 if k%3==0 else 4)+G('rotate(15)',P('M0 -143V-100',s=DB,w=1,o=.4))+P('M0 -18Q26 -58 0 -93Q-26 -58 0 -18',s=DB,w=1,o=.4))
hour='M-4 26L-5 -48C-22 -52 -18 -70 -7 -76Q-2 -84 0 -100Q2 -84 7 -76C18 -70 22 -52 5 -48L4 26Q0 36 -4 26ZM0 -72Q-12 -60 0 -55Q12 -60 0 -72Z'
minute='M0 48Q-14 38 -4 26L-3.5 -92L-9 -104L-3 -116L0 -150L3 -116L9 -104L3.5 -92L4 26Q14 38 0 48ZM0 -110l-3.5 6l3.5 6l3.5 -6Z'
for d,a in[(hour,-56),(minute,48)]: f+=G(f'translate(3 4) rotate({a})',P(d,PN,o=.22))+G(f'rotate({a})',P(d,BG))
f+=C(0,0,13,metal(1.3))+screw(0,0,6,1.2)+P(arc(187.5,190,255),s=IV,w=2)
s+=G('translate(-22 0)',beam(56,720,.35))+G('translate(1252 0)',beam(56,720,.7))
s+=G('translate(0 -26) translate(0 56) rotate(-90)',beam(56,1284,.4))+P(box(0,30,1280,26),lin([(0,INK,.55),(1,INK,0)],(0,0,0,1)))
s+=''.join(screw(x,13,5,.4+.5*x/1280) for x in range(16,1280,156))+''.join(screw(16,y,5,.4)+screw(1269,y,5,.8) for y in(160,310,460,610))
s+=web(34,31,'scale(.8)',.3)+web(1252,31,'scale(-.7 .7)',.55)
ch=chain(.85)
s+=ch(1206,330,450)+weight(1206,474,.72,.58)+G('translate(1060 270)',f)
for _ in range(60):
    x,y=U(850,1270),U(40,470)
    if (x-1060)**2+(y-270)**2>200**2: s+=C(x,y,U(.6,1.5),BR,o=U(.15,.5))
s+=P(box(0,570,1280,70),lin([(0,INK,0),(1,INK,.55)],(0,0,0,1)))
fl=P(box(0,640,1280,80),lin([(0,'#7c4b29'),(.45,'#734425'),(1,PN)],(0,0,0,1)))+G('translate(0 722) rotate(-90)',grain(0,34,7,1.2,1284,'#a06a3c')+grain(38,32,7,1.2,1284,'#a06a3c'))
fl+=P('M0 686H1280'+''.join(f'M{x} 650V686' for x in(210,620,1020))+''.join(f'M{x} 686V720' for x in(410,830,1200)),s=BG,w=2.2,o=.8)+P('M0 688.5H1280',s='#a06a3c',w=1.2,o=.45)
fl+=''.join(screw(x+d,y,3.2,.9) for xs,y in[((210,620,1020),669),((410,830,1200),704)] for x in xs for d in(-13,13))
fl+=P(box(0,650,1280,9),lin([(0,INK,.6),(1,INK,0)],(0,0,0,1)))+glow(1030,655,330,70,BR,.22)
fl+=P(box(0,640,1280,10),lin([(0,'#f3cd72'),(.1,PALE),(.26,PALE),(.27,BR),(.72,'#cf9833'),(.73,DB),(1,DB)],(0,0,0,1)))+''.join(C(x+.4,645.6,2.2,'#6b4816')+C(x,645,1.6,PALE) for x in range(24,1280,48))
fl+=P(box(0,640,1280,80),lin([(0,BG,.5),(.55,BG,.2),(.8,BG,0),(1,BG,.2)]))
s+=clip(box(0,640,1280,80),fl)+P(box(0,0,1280,720),rad([(0,INK,0),(.7,INK,0),(1,INK,.4)],.58,.48,.78))
write('title-backdrop',s)
