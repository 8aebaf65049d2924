"""Writes the three backdrops beside itself. Run: python3 make.py  (--paper overlays the UI's panels, for a look only)"""
import math, random, os, sys
from math import sin, cos, pi, radians as rad
INK='#6b4a34'; CREAM='#f6ead0'; SH='#5d4060'; GOLD='#d3ac6c'
R=random.Random(7); U=R.uniform; C=R.choice; N=[0]; D={}
def G(s,t='',o=1): return '<g'+(f' transform="{t}"' if t else '')+(f' opacity="{o}"' if o!=1 else '')+f'>{s}</g>\n'
def L(d,w=1.2,c=INK,o=1,x=''): return f'<path d="{d}" fill="none" stroke="{c}" stroke-width="{w}"'+(f' stroke-opacity="{o}"' if o!=1 else '')+f' {x}/>'
def P(d,c,o=1,w=0,k=INK): return f'<path d="{d}" fill="{c}"'+(f' fill-opacity="{o}"' if o!=1 else '')+(f' stroke="{k}" stroke-width="{w}"' if w else '')+'/>'
def E(x,y,a,b=None):
    b=b or a; return f'M{x-a:.1f} {y:.1f}a{a:.1f} {b:.1f} 0 1 0 {2*a:.1f} 0a{a:.1f} {b:.1f} 0 1 0 {-2*a:.1f} 0Z'
def B(x,y,w,h): return f'M{x:.1f} {y:.1f}h{w:.1f}v{h:.1f}h{-w:.1f}Z'
def cord(d,w,c,e=1.1): return L(d,w+2*e)+L(d,w,c)
def clip(d,s):
    N[0]+=1; return f'<clipPath id="clip{N[0]}"><path d="{d}"/></clipPath><g clip-path="url(#clip{N[0]})">{s}</g>'
def form(d,c,inner='',s=8,w=1.4,k=INK):
    """A wash with a pooled rim and a hatched shadow at the lower right, in a thin line."""
    if s:
        N[0]+=1; n=N[0]
        inner+=f'<mask id="m{n}"><path d="{d}" fill="#fff"/><path d="{d}" transform="translate({-s} {-s*.6:.1f})"/></mask><g mask="url(#m{n})">{P(d,SH,.2)}{P(d,"url(#hatch)")}</g>'
    return P(d,c)+clip(d,inner+L(d,6,'#7a4a30',.12))+(L(d,w,k) if w else '')
def use(n,x,y,k=1,a=0,f=1,fill=None,o=1):
    return f'<use href="#{n}" transform="translate({x:.1f} {y:.1f}) rotate({a:.0f}) scale({k*f:.2f} {k:.2f})"'+(f' fill="{fill}"' if fill else '')+(f' opacity="{o}"' if o!=1 else '')+'/>'
def glow(x,y,a,b=None,o=1): return f'<ellipse cx="{x:.0f}" cy="{y:.0f}" rx="{a:.0f}" ry="{b or a:.0f}" fill="url(#glow)" opacity="{o}"/>'
def shade(x,y,a,b,o=1): return f'<ellipse cx="{x:.0f}" cy="{y:.0f}" rx="{a:.0f}" ry="{b:.0f}" fill="url(#shade)" opacity="{o}"/>'
def grad(n,*c): return f'<linearGradient id="{n}" x2="0" y2="1">'+''.join(f'<stop offset="{i/(len(c)-1):.2f}" stop-color="{v}"/>' for i,v in enumerate(c))+'</linearGradient>'
def wet(s): return f'<g filter="url(#wet)">{s}</g>'
def blob(x,y,a,b,n=11):
    p=[(x+cos(2*pi*i/n)*a*U(.88,1.08),y+sin(2*pi*i/n)*b*U(.88,1.08)) for i in range(n)]
    d=f'M{p[0][0]:.0f} {p[0][1]:.0f}'
    for u,v in zip(p,p[1:]+p[:1]):
        r=math.dist(u,v)*.6; d+=f'A{r:.0f} {r:.0f} 0 0 1 {v[0]:.0f} {v[1]:.0f}'
    return d+'Z'
def star(r,q=.45,n=5): return 'M'+'L'.join(f'{sin(i*pi/n)*r*(q if i%2 else 1):.1f} {-cos(i*pi/n)*r*(q if i%2 else 1):.1f}' for i in range(2*n))+'Z'
def T(d,w=1.1): return f'<path d="{d}" stroke="{INK}" stroke-width="{w}"/>'  # takes the fill of its <use>
GREENS=['#8c9c68','#9fab74','#7b8f66','#b3b47a','#6f8563']; AUT=['#cfa868','#c8925e','#bdb073']
JARS=['#a9c4b4','#b79bb8','#d9b27c','#cf9f94','#aebb86','#a5b3c2']
# ---------- props
D['leaf']=T('M0 0C6 -11 22 -11 32 0C22 10 7 10 0 0Z')+P('M0 0H32C22 10 7 10 0 0Z',SH,.14)+L('M0 0H25M8 0l5 -5M15 0l5 -4M11 0l5 5',.7,INK,.7)
D['oak']=T('M0 0Q5 -2 7 -7Q11 -10 13 -5Q16 -14 22 -12Q25 -10 24 -6Q30 -12 34 -8Q35 -5 33 -4Q42 -4 42 0Q42 4 33 4Q36 9 31 10Q27 10 24 6Q24 13 19 12Q15 11 13 5Q10 10 7 6Q5 2 0 0Z')+L('M-4 0H35M12 0l8 -7M22 0l8 -5M12 0l7 7M22 0l7 5',.7,INK,.7)
D['sprig']=L('M0 0Q40 -6 84 2',1.4)+''.join(use('leaf',10+i*17,-2,.8-i*.04,a) for i in range(4) for a in(-48+i*3,44-i*3))+use('leaf',76,1,.8,6)
D['fern']=''.join(G(T('M0 0Q9 -11 28 -2Q14 9 0 0Z',.7),f'translate({30*t*t:.1f} {-120*t:.1f}) rotate({a+t*34:.0f}) scale({1.15-t*.9:.2f})') for t in[.12+i*.075 for i in range(12)] for a in(-24,-160))+L('M0 0Q0 -60 30 -120',1.3)
D['tuft']=L('M0 0q-2 -7 -7 -10M3 0q0 -9 -1 -14M6 0q2 -7 7 -10',1.1,'#78804e',.8)
D['daisy']=L('M0 0Q3 14 0 28',1.2,'#66784c')+''.join(G(T(E(0,-5.5,2.8,4.2),.7),f'rotate({i*60})') for i in range(6))+P(E(0,0,2.6),'#dcb46a',1,.7)
D['spire']=L('M0 0Q3 -50 0 -100',1.6,'#66784c')+''.join(G(T('M0 0Q8 -2 12 8Q7 13 2 11Q-2 6 0 0Z',.8),f'translate(1 {-44-i*6}) scale({(1.1-i*.07)*(1 if i%2 else -1):.2f} {1.1-i*.07:.2f})') for i in range(11))
D['shroom']=P('M-4 -16Q-4 -6 -6 0Q0 3 6 0Q4 -6 4 -16Z',CREAM,1,1)+T('M-16 -14C-15 -33 15 -33 16 -14Q0 -9 -16 -14Z')+P(E(-6,-21,2.6,2)+E(4,-24,2,1.5)+E(9,-17,2,1.5),CREAM)
D['lamp']=glow(0,20,46)+L('M0 0v6')+T('M-6 8C-18 13 -17 30 -6 34H6C17 30 18 13 6 8Z')+P(E(-1,21,6,9),'#fff8dc',.85)+L('M-3 8Q-11 21 -3 34M3 8Q11 21 3 34',.7,INK,.55)+P(B(-6,5,12,3.5)+B(-5,34,10,3),'#9c7550',1,.9)+L('M0 37v6',1.4,'#b67f62')
D['lantern']=glow(0,42,105)+L(E(0,4,5),1.8)+P('M-15 24L-18 54L-11 64H11L18 54L15 24Z','#fde9ae',1,1.6)+P(E(0,44,10,14),'#fffadf',.9)+P(B(-3.5,48,7,15),CREAM,1,.7)+P('M0 47Q-6 43 0 33Q6 43 0 47Z','#efb160')+L('M-8 24L-10 55L-6 64M8 24L10 55L6 64',1.2)+P('M-21 25Q-8 19 -5 9H5Q8 19 21 25Z','#8b7060',1,1.4)+P('M-13 63H13L15 69H-15Z','#8b7060',1,1.4)
def window(x,y,r): return glow(x,y,r*2.8,o=.7)+P(E(x,y,r+3),'#b58d64',1,1.1)+P(E(x,y,r),'#fde6a4',1,1)+L(f'M{x-r} {y}h{2*r}M{x} {y-r}v{2*r}',1.3)
def door(x,y,c): return G(P('M-22 0V-32C-22 -62 22 -62 22 -32V0Z','#cdb99a',1,1.1)+L('M-22 -12h5M-22 -26h5M-19 -42l5 3M-8 -53l2 5M8 -53l-2 5M19 -42l-5 3M22 -26h-5M22 -12h-5',.9)+form('M-17 0V-31C-17 -55 17 -55 17 -31V0Z',c,L('M-8 0V-50M0 0V-50M8 0V-50',.8,INK,.6),4,1.2)+P(E(0,-33,5),'#fde6a4',1,1)+P(E(10,-18,2),GOLD,1,.8)+P('M-25 0H25L28 6H-28Z','#c6b497',1,1),f'translate({x} {y})')
def cottage(cap,h,dc,tall=False):
    s=shade(14,2,95,15)
    stones=''.join(L(f'M{U(-50,36):.0f} {U(-h,-6):.0f}h11v5h-15',.8,INK,.35) for _ in range(h//9))
    s+=form(f'M-36 {-h}C-38 {-h*.6} -62 -40 -54 0Q0 9 54 0C62 -40 38 {-h*.6} 36 {-h}Z','#f0dfbb',stones+P(E(4,-h,70,26),SH,.18),13)
    s+=door(-12,2,dc)+window(30,-48,9)
    if h>150: s+=window(-4,-h+54,13)+P(B(-24,-h+70,40,8),'#a9825e',1,1)+''.join(use('leaf',-22+i*7,-h+71,.4,U(-150,-30),fill=C(GREENS)) for i in range(6))+window(10,-112,9)
    t=P(E(0,0,90,15),'#dcc29c',1,1.2)+''.join(L(f'M{x*.4:.0f} 2L{x} {14*math.sqrt(1-(x/90)**2):.0f}',.8,INK,.55) for x in range(-84,85,8))
    t+=form('M38 -40V-88H54V-36Z','#bda68c',L('M38 -78h16M38 -68h16M46 -78v10',.8),4,1.2)+P(B(35,-93,22,6),'#a38a74',1,1.1)+L('M46 -99q-11 -12 2 -21t2 -22q-5 -9 8 -16',6,'#fff6df',.55)
    d='M-96 0C-84 -30 -48 -50 -26 -96Q-6 -128 14 -100C40 -52 84 -32 96 0Q60 8 0 1Q-60 8 -96 0Z' if tall else 'M-98 -2C-96 -54 -48 -82 0 -82C52 -82 96 -52 98 -2Q70 7 0 0Q-70 8 -98 -2Z'
    t+=form(d,cap,P(E(-42,-56,46,26),'#fbdca6',.3)+''.join(P(E(x,y,r,r*.72),CREAM,.95,.7) for x,y,r in[(-68,-22,12),(-40,-54,13),(8,-68,10),(48,-42,14),(76,-14,8),(-34,-15,7),(34,-12,6),(-6,-98,7)]),15,1.5)+window(0,-32,10)
    s+=G(t,f'translate(0 {-h}) rotate(-3)')
    return s+''.join(P(blob(x,-5,15,11,7),C(GREENS),1,1)+P(E(x-3,-8,2)+E(x+5,-4,2),'#f3dcd0') for x in(-52,36,56))
D['c1']=cottage('#cc8b74',100,'#8fa692'); D['c2']=cottage('#b195b0',96,'#b98a60',True); D['c3']=cottage('#d9ad70',92,'#a487a4'); D['c4']=cottage('#c8846e',225,'#8fa692'); D['c5']=cottage('#a98aa8',215,'#b98a60',True)
def jar(d,top,lw,label):
    return T(d,1.2)+clip(d,P(B(-30,-70,60,70+top*.66),'#f3ecd6',.72)+P(B(6,-70,30,70),SH,.14))+L(d,1.2)+P(B(-lw,top-6,lw*2,7),'#b99468',1,1)+label
lab=lambda y:P(B(-8,y,16,12),CREAM,1,.7)+P(f'M-4 {y+9}q0 -7 8 -6q0 7 -8 6Z','#8c9c68')
D['j0']=jar('M-5 -42V-31C-24 -25 -22 0 -8 0H8C22 0 24 -25 5 -31V-42Z',-42,4.5,L('M-12 -20q-3 5 -1 10',1.8,'#fff',.55))
D['j1']=jar('M-12 -38Q-17 -34 -17 -28V-4Q-17 0 -12 0H12Q17 0 17 -4V-28Q17 -34 12 -38Z',-38,13,lab(-21))
D['j2']=jar('M-4 -56V-40Q-11 -36 -11 -28V-3Q-11 0 -8 0H8Q11 0 11 -3V-28Q11 -36 4 -40V-56Z',-56,4,lab(-23))
D['j3']=jar('M-5 -44V-30L-18 -5Q-19 0 -13 0H13Q19 0 18 -5L5 -30V-44Z',-44,5,P(E(-4,-8,2)+E(4,-14,1.5),'#fff',.6))
D['j4']=T('M-13 -28C-24 -16 -18 0 -10 0H10C18 0 24 -16 13 -28Z',1.2)+L('M-16 -12l4 -3l4 3l4 -3l4 3l4 -3l4 3l4 -3l4 3',1.3,CREAM)+P('M-13 -35H13L18 -24l-7 -2l-5 3l-6 -3l-6 3l-5 -3l-7 2Z',CREAM,1,1)+L('M-14 -30H14',1)
D['herb']=L('M0 0V18')+''.join(G(L('M0 0V58',1)+''.join(use('leaf',0,16+j*10,.42,90+q) for j in range(5) for q in(-36,36)),f'translate(0 14) rotate({a})') for a in(-17,17,0))+L('M-4 20h8M-4 23h8',2,'#d8bd8c')
D['lav']=L('M0 0V18')+''.join(G(L('M0 -5V62',1,'#77855c')+''.join(P(E((-1)**j*2,32+j*4.2,2.6,3.4),C(['#a78cb2','#bba3c2']),1,.5) for j in range(9)),f'translate(0 16) rotate({a})') for a in(-16,16,-8,8,0))+L('M-4 20h8M-4 23h8',2,'#d8bd8c')
D['candle']=glow(0,-32,42,o=.75)+P('M-4 -3V-25Q0 -23 4 -26V-3Z','#ecdcb8',1,.8)+L('M-2 -23v7M2 -23v4',1.6,'#fff8e4')+P('M0 -26C-7 -29 -2 -35 0 -40C3 -35 7 -29 0 -26Z','#f5c573')+P(E(0,-30,1.5,2.6),'#fffbe6')+P('M-9 -4H9Q7 1 0 1Q-7 1 -9 -4Z','#bf9558',1,.9)
D['barrel']=shade(6,0,38,8)+form('M-21 0Q-31 -28 -21 -56H21Q31 -28 21 0Q0 5 -21 0Z','#b8926a',L('M-10 2Q-15 -28 -10 -56M2 2V-56M13 2Q18 -28 13 -56',.8)+L('M-28 -14Q0 -8 28 -14M-28 -44Q0 -38 28 -44',4,'#8a7c78'),8)+P(E(0,-56,21,4),'#cfae82',1,1.1)
def jars(x0,x1,y,k=1):
    s='';x=x0;i=R.randrange(5)
    while x<x1: s+=use(f'j{i%5}',x,y,k*U(.88,1.08),fill=C(JARS)); x+=k*U(37,43); i+=C([1,2])
    return s
def string(x0,y0,x1,y1,sag,n,k,flags=False):
    s=L(f'M{x0} {y0}Q{(x0+x1)/2} {(y0+y1)/2+2*sag} {x1} {y1}',1.3*min(1,k+.2))
    at=lambda t:(x0+(x1-x0)*t,y0+(y1-y0)*t+4*sag*t*(1-t))
    for i in range(n):
        s+=use('lamp',*at((i+.5)/n),k*U(.9,1.08),U(-5,5),fill=['#f7d78e','#f2bf94','#f8e3ac'][i%3])
        if flags and i: s+=G(P('M-8 0H8L0 19Z',C(JARS),1,.9),'translate(%.0f %.0f) scale(%s)'%(*at(i/n),k))
    return s
def farwood(x0,x1,base,n,c,w):
    s=''
    for i in range(n):
        x=x0+(x1-x0)*(i+U(.15,.85))/n; b=U(.6,1.3)*w; l=U(-22,22); y=U(170,290); f=C([-1,1])
        s+=P(f'M{x-b*1.6:.0f} {base}Q{x-b*.6:.0f} {base-60} {x-b*.6+l:.0f} -20h{b*1.2:.0f}Q{x+b*.6:.0f} {base-60} {x+b*1.6:.0f} {base}Z',c)+L(f'M{x+l*.3:.0f} {y:.0f}q{f*46} -30 {f*62} -130',b*.5,c)
    return s
def fence(x0,x1,y,k=1):
    return cord(f'M{x0} {y-10*k}H{x1}M{x0} {y-24*k}H{x1}',2.5*k,'#d8c099',.8)+''.join(G(P('M-4 0V-30L0 -36L4 -30V0Z','#eddcb6',1,.9),f'translate({x} {y+U(-1,1):.1f}) rotate({U(-4,4):.0f}) scale({k})') for x in range(x0+3,x1,int(15*k)))
def bush(x,y,a,b,c,w=1):
    return form(blob(x,y,a,b,12),c,''.join(L(f'M{x+U(-a,a)*.8:.0f} {y+U(-b,b)*.8:.0f}q3 5 7 0q3 5 7 0',.9,INK,.35) for _ in range(int(a*b/170)))+P(blob(x-a*.3,y-b*.45,a*.55,b*.45,8),'#f4e3a0',.22),0,w)
def trunk(d,x0,x1):
    bark=''.join(L(f'M{U(x0,x1):.0f} {U(-20,520):.0f}q{U(-7,7):.0f} 24 0 46t0 {U(20,50):.0f}',U(.8,1.6),C([INK,INK,'#d8b88c']),.5) for _ in range(70))
    return form(d,'#a3825f',bark,16,1.7)
def save(key,defs,body,paper,vig,crisp=''):
    full='filterUnits="userSpaceOnUse" x="-30" y="-30" width="1340" height="780" color-interpolation-filters="sRGB"'
    body+=''; need=''; todo=body+crisp; seen=set()
    while (new:=[k for k in D if k not in seen and f'href="#{k}"' in todo]):
        for k in new: seen.add(k); need+=f'<g id="{k}">{D[k]}</g>\n'; todo+=D[k]
    s=f'''<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1280 720" stroke-linecap="round" stroke-linejoin="round"><defs>{defs}
<pattern id="hatch" width="5" height="19" patternUnits="userSpaceOnUse" patternTransform="rotate(36)"><path d="M2 1Q3 8 2 16" stroke="{INK}" stroke-width=".7" opacity=".4" fill="none"/></pattern>
<radialGradient id="glow"><stop stop-color="#fff3c2" stop-opacity=".85"/><stop offset=".4" stop-color="#ffe09a" stop-opacity=".36"/><stop offset="1" stop-color="#ffd98c" stop-opacity="0"/></radialGradient>
<radialGradient id="shade"><stop stop-color="{SH}" stop-opacity=".32"/><stop offset=".6" stop-color="{SH}" stop-opacity=".2"/><stop offset="1" stop-color="{SH}" stop-opacity="0"/></radialGradient>
<radialGradient id="vig" r=".74" cx=".48" cy=".46"><stop offset=".58" stop-color="#4d3040" stop-opacity="0"/><stop offset="1" stop-color="#4d3040" stop-opacity="{vig}"/></radialGradient>
<filter id="wet" {full}><feTurbulence type="fractalNoise" baseFrequency=".03" numOctaves="4"/><feDisplacementMap in="SourceGraphic" scale="15" xChannelSelector="R" yChannelSelector="G"/><feGaussianBlur stdDeviation=".6"/></filter>
<filter id="hand" {full}><feTurbulence type="fractalNoise" baseFrequency=".035" numOctaves="2"/><feDisplacementMap in="SourceGraphic" scale="3" xChannelSelector="R" yChannelSelector="G"/></filter>
<filter id="bloom" {full}><feTurbulence type="fractalNoise" baseFrequency=".014" numOctaves="5" seed="5"/><feColorMatrix values="0 0 0 0 1  0 0 0 0 .94  0 0 0 0 .8  .5 0 0 0 -.21"/></filter>
<filter id="grain" {full}><feTurbulence type="fractalNoise" baseFrequency=".7" numOctaves="2"/><feColorMatrix values="0 0 0 0 .35  0 0 0 0 .24  0 0 0 0 .14  0 0 0 .28 -.1"/></filter>
{need}</defs><rect width="1280" height="720" fill="#a3825f"/><g filter="url(#hand)">{body}</g>{crisp}
<rect width="1280" height="720" filter="url(#bloom)" opacity="{.8 if key=='bg-title' else .4}"/><rect width="1280" height="720" fill="url(#vig)"/><rect width="1280" height="720" filter="url(#grain)"/>'''
    if '--paper' in sys.argv: s+=''.join(P(B(*b),'#f8edd3',1,3,'#4a2f20') for b in paper)
    open(os.path.join(os.path.dirname(os.path.abspath(__file__)),key+'.svg'),'w').write(s+'</svg>')
ALL=B(-30,-30,1340,780)
def distance(base):
    s=P(ALL,'url(#sky)')+glow(400,270,420,220)
    s+=wet(farwood(0,1280,base,20,'#e6c79e',8)+''.join(P(blob(x,U(70,150),90,60),'#dcc592',.6) for x in range(0,1300,85))+''.join(P(blob(x,base-U(55,85),56,44),'#dccb9e',.8) for x in range(0,1300,58)))
    s+=wet(farwood(0,1280,base,9,'#d2b48e',12)+''.join(P(blob(x,U(20,90),100,62),C(['#c2bb84','#cfbb82']),.8) for x in range(0,1300,90))+''.join(P(blob(x,base-U(15,38),52,30),C(['#c6c493','#bfc094']),.9) for x in range(0,1300,52)))
    return s

def title():
    s=distance(385)
    s+=P('M-30 366Q160 336 360 366T760 362T1310 350V500H-30Z','#cfc993',1,1,'#b0a578')
    s+=''.join(use(n,x,y,k,0,f) for n,x,y,k,f in[('c3',235,368,.42,1),('c2',372,372,.4,1),('c1',560,376,.36,1),('c2',690,370,.32,1),('c3',905,366,.45,1),('c1',1030,364,.4,1)])
    s+=P(ALL,'#f7e2b4',.36)
    s+=P('M-30 404Q200 388 420 402T860 400T1310 398V750H-30Z','url(#grass)',1,1,'#a39c6c')
    road='M612 392Q640 404 560 418C430 436 210 430 176 470C150 510 300 540 300 600Q300 670 220 750H1090Q1060 680 1150 650C1310 630 1290 560 1130 540C1040 520 1100 470 960 446Q800 424 720 416Q664 406 650 392Z'
    s+=wet(P(road,'#ead3a2',1,3,'#cdb682')+''.join(P(E(U(0,1280),U(430,720),U(40,110),U(6,15)),C(['#8f9f68','#e5d597']),.16) for _ in range(50)))
    cob=''
    for j in range(21):
        y=424+j*7+j*j*.4; k=.45+j*.05; x=140+U(0,30)
        while x<1280:
            if R.random()<(.3 if y<480 else .6): cob+=P(E(x,y+U(-2,2),U(12,18)*k,U(4,6)*k),C(['#dcc296','#f1dfb6','#d7bf9c']),.85,.8,'#bfa47a')
            x+=40*k
    s+=clip(road,cob)
    s+=G(fence(340,420,410,.6)+fence(500,570,406,.55)+fence(712,770,406,.55)+fence(850,1060,410,.65)+use('c1',456,410,.68)+use('c2',800,408,.62)+string(490,300,790,290,26,7,.42),o=.72)
    s+=glow(640,400,230,110,.6)+shade(648,462,140,13,.8)+shade(294,470,92,10,.6)
    s+=''.join(use('daisy',x+U(-26,26),y+U(-14,14),.42,U(-12,12),fill=C([CREAM,'#dcc0d0'])) for x,y in[(110,520),(70,570),(180,600),(1180,470),(1200,535),(1110,462)] for _ in range(4))
    for _ in range(420):
        x,y=U(0,1280),U(425,720)
        if x<190+(y-470)*.3*(y<620) or x>1110 and(y<520 or y>665) or x<240 and y>560: s+=use('tuft',x,y,.5+(y-420)/380)
    # the near houses, and the two oaks that frame the page
    s+=use('c5',112,420,.98)+use('c4',1168,424,.92)
    s+=trunk('M-30 -30H66Q40 40 100 30Q170 14 240 -14L270 -4Q190 46 96 62Q44 78 34 150C26 260 30 400 44 470Q56 504 84 516Q30 520 -30 506Z',-10,50)
    s+=trunk('M1310 -30H1216Q1236 44 1170 32Q1100 14 1040 -14L1010 -4Q1090 50 1176 64Q1232 84 1238 160C1244 280 1240 400 1228 470Q1218 504 1188 518Q1250 526 1310 508Z',1226,1290)+window(1268,290,14)+door(1266,508,'#8fa692')
    for x0 in(22,1246): s+=''.join(use('leaf',x0+sin(y/26)*12,y,.6,C([U(-60,10),U(170,240)]),fill=C(GREENS)) for y in range(90,260,9))
    # the potion stall
    t=shade(10,2,120,16)+form(B(-72,-150,144,100),'#b99c7c',P(B(-72,-150,144,30),SH,.2)+glow(0,-100,70),0)+jars(-52,62,-98,.5)+P(B(-72,-98,144,4),'#a37e58',1,1)+cord('M-76 0V-160M76 0V-160',6,'#b58d64')+jars(-56,66,-56,.66)
    t+=form(B(-80,-52,160,54),'#c09a6e',''.join(L(f'M{x} -52v54',.9,INK,.6) for x in range(-60,80,20)),9)+P(B(-87,-57,174,8),'#d6b486',1,1.3)+P(E(0,-24,22,19),CREAM,1,1.2)+use('j0',0,-10,.6,fill='#b79bb8')
    for i in range(8):
        a,b=-68+i*17,-96+i*24; c=['#c98873',CREAM][i%2]
        t+=P(f'M{a} -196h17Q{b+24} -170 {b+24} -150v7a12 11 0 0 1 -24 0v-7Q{b} -170 {a} -196Z',c,1,1.1)+P(f'M{b} -150h24v7a12 11 0 0 1 -24 0Z',SH,.13)
    t+=cord('M-72 -197H72',4,'#b58d64')
    s+=G(t,'translate(104 470) scale(.95)')+use('barrel',26,500,.8)
    # canopy
    for x in range(-20,1320,56):
        e=(abs(x-640)/640)**3; s+=bush(x,-14+e*36,58,30+e*34,C(['#7b8f66','#869868','#728562']))
    for _ in range(250):
        x=U(-10,1290); e=(abs(x-640)/640)**4; s+=use(C(['leaf','oak','oak']),x,U(-12,14+e*80),U(.6,.95),U(10,170),fill=C(GREENS*2+AUT))
    s+=string(150,18,480,14,15,5,.8,True)+string(480,14,800,14,17,5,.8,True)+string(800,14,1130,18,15,5,.8,True)+string(24,100,190,14,20,2,.8)+string(1085,14,1256,104,24,2,.8)
    s+=shade(1142,616,150,20,.3)
    # foreground border
    for x in list(range(-10,330,62))+list(range(990,1320,62)):
        e=(abs(x-640)/640)**3; s+=bush(x,742-e*42,56,40,C(['#7b8f66','#728562','#869868']))
    for x,y,k,a,f in[(0,690,1.35,4,1),(10,710,1.15,30,1),(60,730,1,-8,1),(130,735,.9,40,1),(240,740,.85,10,-1),(300,745,.75,40,1),(1285,700,1.2,10,-1),(1275,730,1,-24,-1),(1200,760,.8,-30,-1),(990,750,.75,-30,-1)]: s+=use('fern',x,y,k,a,f,C(GREENS[:4]))
    for x,y,k in[(22,690,1.1),(48,715,.9),(1262,725,1),(1238,745,.85)]: s+=use('spire',x,y,k,U(-8,8),fill=C(['#c6a3bc','#e2b9b0']))
    for _ in range(130):
        x=U(-10,1290); e=(abs(x-640)/640)**3; s+=use(C(['leaf','oak']),x,U(726-e*30,736),U(.65,1),U(-160,-20),fill=C(GREENS*2+AUT))
    for x,y,k in[(112,706,1.6),(146,712,1.1),(88,716,.9),(376,714,1),(398,718,.7),(900,716,1),(1180,718,1),(214,556,.6),(200,560,.45)]: s+=use('shroom',x,y,k,U(-9,9),fill=C(['#c8926e','#cfa878']))
    for x in[180,204,226,262,330,440,470,820,850,950,1020,1060,1130,1220]: s+=use('daisy',x,U(688,706),U(.7,1),U(-14,14),fill=C([CREAM,CREAM,'#dcc0d0']))
    for _ in range(26):
        x,y=C([U(20,200),U(1080,1260)]),U(110,660); s+=glow(x,y,9)+P(E(x,y,1.3),'#fffbe0')
    save('bg-title',grad('sky','#e6b48e','#f3c98e','#fbe2a8','#fbe8bc','#fbe8bc')+grad('grass','#c9c58a','#b3b67c','#97a470'),s,[(190,70,900,170),(240,485,800,110),(510,616,260,68),(815,270,370,180)],.26)

def stall():
    s=distance(350)+P('M-30 338Q150 316 320 334T660 328V450H-30Z','#cfc993',1,1,'#b0a578')
    s+=use('c3',178,332,.4)+use('c2',400,340,.5)+P(ALL,'#f7e2b4',.3)
    road='M212 330Q250 346 180 368Q90 396 60 440H560Q470 400 320 376Q250 360 240 330Z'
    s+=P('M-30 372Q200 352 660 372V450H-30Z','#c0c088',.8)+P(road,'#ecd8aa',1,1,'#c4ae80')+clip(road,''.join(P(E(x+U(-6,6)+(j%2)*14,366+j*9+U(-1,1),7+j,2.4+j*.25),C(['#dcc296','#f4e4bd']),1,.7,'#c4aa80') for j in range(8) for x in range(60,580,22+j*2) if R.random()<.65))
    s+=G(use('c2',292,366,.72)+use('c1',52,388,.86)+use('c3',540,398,.8)+fence(330,480,392,.7)+string(10,176,330,186,22,6,.5)+string(330,186,600,200,20,5,.5),o=.85)+''.join(use('tuft',C([U(10,70),U(470,600)]),U(398,428),.7) for _ in range(18))
    s+=P(ALL,'#f9e6bc',.2)+glow(170,290,170,170,.55)+bush(22,420,42,26,'#a3ae7c')+bush(590,420,40,24,'#a3ae7c')+''.join(use('daisy',x,U(398,412),.6,fill=CREAM) for x in(28,42,54,574,590))
    s+=string(70,84,330,84,22,4,.68,True)
    # the stall's pale plank wall
    wall=''
    for x in range(606,1300,49):
        wall+=P(B(x,-20,49,460),C(['#efdcb4','#f1e0ba','#ebd7ae']))+L(f'M{x} -20V440',1,'#c6aa80',.7)+''.join(L(f'M{x+U(7,42):.0f} {U(60,380):.0f}q{U(-4,4):.0f} 30 0 54t0 40',.8,'#c6aa80',.35) for _ in range(5))
    s+=wall+glow(760,220,240,190,.55)+shade(800,420,170,60,.4)
    s+=G(use('herb',632,96,.8,fill='#a9b384')+use('lav',934,98,.95)+use('herb',934,196,.8,fill='#b9b684')+P(E(934,196,2),INK)+use('lav',632,206,.75)+P(E(632,206,2),INK),o=.62)
    s+=G(use('j2',636,430,.95,fill=JARS[0])+use('j1',932,430,.9,fill=JARS[2])+P(B(912,352,48,6),'#c9a87c',1,1.1)+L('M930 359q20 2 26 24',2.5,'#b08e66')+use('j0',934,352,.82,fill=JARS[1]),o=.68)
    # dresser
    s+=form(B(960,60,340,380),'#b3926f',''.join(L(f'M{x} 60V440',1,INK,.3) for x in range(990,1290,36)),0)
    for y in(168,256,346,430): s+=P(B(960,y-78,340,16),SH,.16)+jars(990,1300,y,1.1)+P(B(956,y,340,9),'#cfac7c',1,1.3)
    s+=use('herb',1060,176,.7,fill=GREENS[1])+use('lav',1190,86,.9)+use('herb',1268,84,.9,fill=GREENS[0])+use('lav',1270,262,.7)
    def post(x,w): return form(B(x,-20,w,460),'#b8905f',''.join(L(f'M{x+U(2,w-2):.0f} {U(0,400):.0f}q2 22 0 44t0 30',.8,INK,.45) for _ in range(14)),4)
    s+=post(954,13)+post(598,17)+post(-8,24)
    for x0 in(9,606): s+=L('M'+'L'.join(f'{x0+sin(y/17)*7:.0f} {y}' for y in range(80,400,4)),1.3,'#6f7d52')+''.join(use('leaf',x0+sin(y/17)*7,y,U(.38,.52),[U(20,60),U(120,160)][y//13%2],fill=C(GREENS[:4])) for y in range(90,400,13))
    # awning
    aw=sh=''
    for i in range(-1,21):
        x=i*64; a=640+(x-640)*.93; c=['#c98f7a','#f3e5c6'][i%2]; sc=f'M{x} 58h64v12c0 34 -64 34 -64 0Z'
        sh+=P(sc,SH,.14)
        aw+=form(f'M{a:.0f} -20h59.5L{x+64} 58h-64Z',c,L(f'M{x+40} 54L{a+38:.0f} 14',1,INK,.2),0,1.1)+form(sc,c,P(sc,SH,.08),5,1.3)+L(f'M{x+6} 70c2 25 50 25 52 0',1.1,['#f6ead0','#b98470'][i%2],.9,'stroke-dasharray="3 4"')
    s+=G(sh,'translate(5 8)')+aw+L('M-20 58H1300',3,'#dcc08c')+G(P(B(-14,-12,28,24),'#aab890',1,1)+L('M-17 -5h6M-17 5h6M11 -5h6M11 5h6M-6 -15v6M6 -15v6M-6 9v6M6 9v6',1),'translate(1250 28) rotate(8)')
    s+=L('M16 112Q30 96 46 102M16 128Q32 124 32 101',2.2)+use('lantern',46,100,.92)
    # the counter lies outside the wobble, so its edge is exactly y 430
    c=P(B(0,430,1280,290),'url(#top)'); ys=[430,490,558,634,720]
    for a,b in zip(ys,ys[1:]):
        c+=P(B(0,a,1280,b-a),C(['#d9b07c','#a8744a']),.12)
        for _ in range(34):
            x,y=U(-150,1250),U(a+7,b-7); c+=L(f'M{x:.0f} {y:.0f}q{U(40,70):.0f} {U(-4,4):.1f} 110 0t{U(80,140):.0f} 0t90 0',U(.7,1.5),C(['#87593a','#87593a','#ebc996']),round(U(.12,.26),2))
        for _ in range(2):
            x,y=U(40,1240),U(a+20,b-20); c+=L(E(x,y,8,3)+E(x,y,18,6.5)+f'M{x-64:.0f} {y:.0f}q34 -1 46 -8t38 0t48 8q-34 1 -48 8t-38 0t-46 -8',.9,'#87593a',.22)
        if a>430: c+=L(f'M0 {a}q320 1.5 640 0t640 0',1.4,'#7c5236',.42)+L(f'M0 {a+2}q320 1.5 640 0t640 0',1.2,'#ecca98',.3)
        c+=''.join(P(E(x,y,2.2,1.7),'#7c5236',.38) for x in(16,1264) for y in(a+16,b-14))
    c+=glow(260,470,460,130,.32)+glow(780,452,190,40,.4)+shade(792,448,150,14,.9)+P(B(0,431,1280,5),'#edcb96',.6)+P(B(0,430,1280,2),INK)
    save('bg-stall',grad('sky','#e6b48e','#f3c98e','#fbe2a8','#fbe8bc','#fbe8bc')+grad('top','#c39a6a','#b88a5c','#a67850'),s,[(20,12,240,68),(280,12,560,68),(860,12,280,68),(310,100,290,270),(970,100,290,250),(325,382,260,68),(985,358,260,68)],.2,c)

def shop():
    K='#3a2622'; WD='#73523f'
    s=P(ALL,'#4f3a40')+''.join(P(B(x,-20,40,760),C(['#553e42','#4d383e','#5a4142']),1,1,K) for x in range(-20,1300,40))
    def drawer(x,y,w,h): return P(B(x+1.5,y+1.5,w-3,h-3),C(['#8b6749','#7f5c45','#94704f','#66705f','#795a6a']),1,1,K)+L(f'M{x+3} {y+h-4}V{y+3.5}H{x+w-4}',1,'#d8b27c',.35)+(P(B(x+w/2-8,y+8,16,8),'#cdb994',1,.7,K) if h>30 else '')+P(E(x+w/2,y+h*(.68 if h>30 else .5),2.6),GOLD,1,.8,K)
    def dim(t): return G(t,o=.78)
    for x0 in(110,660):
        s+=P(B(x0-8,130,426+90,480),'#5f4536',1,1.5,K)+P(B(x0,140,500,200),'#43313a')
        for y in(232,332): s+=dim(jars(x0+26,x0+440,y,1.15))+use('candle',x0+474,y,1.3)+P(B(x0-12,y,524,9),'#8b6749',1,1.2,K)
        s+=''.join(drawer(x0+i*50,348+j*43,50,43) for i in range(10) for j in range(6))
    # drapes
    def drape():
        d='M-20 -20H190C180 150 110 300 22 372C70 450 92 560 96 640H-20Z'
        f=''.join(L(f'M{x} -20C{x} 150 {x*.55:.0f} 300 {4+x*.08:.0f} 372C{x*.35:.0f} 450 {x*.48:.0f} 560 {x*.5:.0f} 640',w,c,o) for x in range(0,190,24) for x,w,c,o in[(x,6,'#3d2848',.45),(x+10,3,'#a380a6',.4)])
        f+=''.join(G(P(star(3.6),GOLD,.85),f'translate({x+(y//34%2)*7} {y}) rotate({U(0,70):.0f})') for y in range(20,630,34) for x in range(6,190,44))
        return form(d,'#6c4c76',f+L('M190 -20C180 150 110 300 22 372C70 450 92 560 96 640',8,GOLD,.8),0,1.4,K)+cord('M-6 364Q10 378 26 370',4,GOLD)+L('M11 375v16',2,GOLD)+P('M11 390q-6 3 -4 8l-3 18h14l-3 -18q2 -5 -4 -8Z',GOLD,1,.9,K)+L('M7 399h8M9 402v13M13 402v13',.7,K)
    D['drape']=drape(); s+=use('drape',0,0)+use('drape',1280,0,f=-1)
    s+=P(B(-20,-20,1320,102),'#563b60')
    for x in range(-30,1300,110): s+=form(f'M{x} -20h110V30Q{x+55} 100 {x} 30Z','#74527e',''.join(L(f'M{x} {y-14}Q{x+55} {y+34} {x+110} {y-14}',2.5,'#3d2848',.4) for y in(-6,10,26))+L(f'M{x} 30Q{x+55} 100 {x+110} 30',6,GOLD,.8),0,1.2,K)
    s+=L('M-10 5H1290',4,'#9a7850')+L('M-10 5H1290',3,GOLD,1,'stroke-dasharray="3 6"')
    # painted beam, in the gutter y 80-100
    s+=P(B(-20,80,1320,20),WD,1,1.2,K)+L('M-16 90'+'q16 -8 32 0t32 0'*21,1.1,'#a9ad7c')
    for x in range(0,1290,32):
        s+=use('leaf',x+9,90,.36,[-35,35][x//32%2],fill='#93a072')+''.join(P(E(x+cos(a*1.257)*3.4,90+sin(a*1.257)*3.4,2.4),['#d2a0a0','#e2cfa4'][x//32%2]) for a in range(5))+P(E(x,90,1.7),'#a87848')
    # the middle gutter: a tower of drawers with candle niches
    s+=P(B(576,100,28,512),'#5f4536',1,1.2,K)
    for y in range(102,600,168):
        s+=''.join(drawer(580,y+j*19,20,19) for j in(0,1,5,6))+P(f'M581 {y+93}v-44q9 -16 18 0v44Z','#3c2a34',1,1,K)+P(f'M581 {y+166}v-26q9 -10 18 0v26Z','#3c2a34',1,1,K)+use('j2',590,y+166,.48,fill=C(JARS))+use('candle',590,y+91,1)
    # chests and rug
    s+=P(B(-20,608,1320,140),'#5f4536',1,1.2,K)+''.join(drawer(x,y,40,20) for x in range(-10,1290,40) for y in(610,632,654,676))
    s+=P(B(-20,698,1320,40),'#6c4862',1,1.2,K)+L('M-10 702H1290M-10 717H1290',1.2,GOLD,.8)+''.join(P(f'M{x} 704.5l8 5l-8 5l-8 -5Z',['#c39a68','#8d9f8c'][x//26%2])+P(E(x+13,709.5,1.5),'#e2cfa4') for x in range(0,1300,26))
    for x in(10,590,1030,1270): s+=P(f'M{x-10} 696v-50q10 -18 20 0v50Z','#3c2a34',1,1,K)+use('candle',x,694,1.1)
    for x in(10,1270): s+=P(f'M{x-11} 232h22l-5 7h-12Z','#9a7850',1,1,K)+use('candle',x,231,1.05)
    # the round window
    s+=glow(1206,52,86,o=.35)+P(E(1206,51,46),'#a07a52',1,1.6,K)+L(E(1206,51,42),1,'#dcb87c',.7)
    sky=glow(1192,36,34,o=.5)+G(P('M3 -12A12 12 0 1 0 11 5A10 10 0 0 1 3 -12Z','#faecc0'),'translate(1191 36) scale(.92)')+''.join(G(P(star(r),'#faecc0'),f'translate({x} {y})') for x,y,r in[(1221,30,4.5),(1233,43,2.6),(1216,43,2),(1182,60,3),(1197,63,2.2),(1226,61,3.4)])+''.join(P(E(U(1170,1242),U(16,70),.7),'#fff') for _ in range(22))+''.join(P(f'M{x-8} 92l8 {-U(17,25):.0f}l8 26Z','#2c3a4c') for x in range(1174,1244,9))
    s+=form(E(1206,51,37),'#465484',sky,0,1.5,K)+L('M1169 51h74M1206 14v74',3.6,K)+L('M1169 51h74M1206 14v74',2,'#b58d5c')+''.join(P(E(1206+cos(a*pi/4+.39)*41.5,51+sin(a*pi/4+.39)*41.5,1.4),K) for a in range(8))
    s+=P(B(1142,93,134,6),'#a07a52',1,1.1,K)+use('candle',1152,92,1.1)+use('j0',1262,93,.58,fill=JARS[0])+use('lav',1266,2,.62)+L('M1151 6v18',.8,GOLD)+G(P(star(6.5),GOLD,1,.7,K),'translate(1151 28)')
    save('bg-shop','',s,[(20,12,1120,68),(20,100,560,510),(600,100,660,510),(20,630,560,68),(600,630,420,68),(1040,630,220,68)],.2)
title(); stall(); shop()
