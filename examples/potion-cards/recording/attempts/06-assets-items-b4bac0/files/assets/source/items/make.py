"""Writes the SVGs of the batch "items" beside itself. Run: python3 make.py"""
import math, random, os
from math import sin, cos, radians as rad
INK='#4a2f20'; CREAM='#f8edd3'; GOLD='#e2ad55'
R=random.Random(4); U=R.uniform; N=[0]
def F(*v): return '[['+'|'.join(map(str,v))+']]'
def G(s,t='',o=None): return '<g'+(f' transform="{t}"' if t else '')+(f' opacity="{o}"' if o is not None else '')+f'>{s}</g>\n'
def L(d,w=1.5,c=INK,o=1,x=''): return f'<path d="{d}" fill="none" stroke="{c}" stroke-width="{w}" opacity="{o}" {x}/>'
def P(d,c,o=1,w=0): return f'<path d="{d}" fill="{c}" opacity="{o}"'+(f' stroke="{INK}" stroke-width="{w}"' if w else '')+'/>'
def E(x,y,a,b=None):
    b=b or a; return f'M{x-a:.1f} {y:.1f}a{a:.1f} {b:.1f} 0 1 0 {2*a:.1f} 0a{a:.1f} {b:.1f} 0 1 0 {-2*a:.1f} 0Z'
def wash(d,c,o=.5): return f'<path d="{d}" fill="{c}" opacity="{o}" filter="url(#bleed)"/>'
def stitch(d,c=CREAM,w=1.2): return L(d,w,c,.95,'stroke-dasharray="2.6 3.4"')
def cord(d,w,c,e=2.2): return L(d,w+2*e)+L(d,w,c)
def form(d,c,inner='',s=8,w=2.8,hatch=True,so=.24):
    """A flat wash with a pooled rim, lantern edge, one shadow wash with hatching, and the ink line."""
    N[0]+=1; n=N[0]; u=f'<use href="#p{n}"'
    o=f'<defs><path id="p{n}" d="{d}"/><clipPath id="c{n}">{u}/></clipPath></defs>{u} fill="{c}"/><g clip-path="url(#c{n})">{inner}'
    if s:
        def crescent(k,dx,dy,fill):
            return f'<mask id="{k}{n}">{u} fill="#fff"/>{u} fill="#000" transform="translate({dx:.1f} {dy:.1f})"/></mask><g mask="url(#{k}{n})">{fill}</g>'
        o+=crescent('l',2+s*.22,2+s*.25,f'{u} fill="#fff0c4" opacity=".36"/>')
        o+=crescent('s',-s,-s*.8,f'{u} fill="#54345a" opacity="{so}"/>')
        if hatch: o+=crescent('h',-s*.75,-s*.6,f'{u} fill="url(#hatch)"/>')
    o+=f'{u} fill="none" stroke="#7a4526" stroke-width="{w+3}" opacity=".13"/></g>'
    if w: o+=f'{u} fill="none" stroke="{INK}" stroke-width="{w}"/>'
    return o+'\n'
def flick(x,y,a,l,w,c=INK,o=1):
    dx,dy=cos(rad(a)),sin(rad(a)); mx,my=x+dx*l*.4,y+dy*l*.4
    return P(f'M{x:.1f} {y:.1f}Q{mx-dy*w*1.4:.1f} {my+dx*w*1.4:.1f} {x+dx*l:.1f} {y+dy*l:.1f}Q{mx+dy*w*.4:.1f} {my-dx*w*.4:.1f} {x:.1f} {y:.1f}Z',c,o)
def fur(pts,a,c=INK,o=.5,l=7):
    return ''.join(flick(x+i*3*sin(rad(a)),y-i*3*cos(rad(a)),a+U(-12,12),l*U(.7,1.2),1.1,c,o) for x,y in pts for i in range(3))
def bez(p,t):
    k=[(1-t)**3,3*t*(1-t)**2,3*t*t*(1-t),t**3]
    return sum(k[i]*p[2*i] for i in range(4)),sum(k[i]*p[2*i+1] for i in range(4))
def along(p,n):
    for i in range(n):
        t=(i+.5)/n; x,y=bez(p,t); a,b=bez(p,t+.01); yield round(x,1),round(y,1),round(math.degrees(math.atan2(b-y,a-x)))
def knit(p,n,c,o=.8,k=1): return ''.join(G(L('M-2 -2.4L2 0L-2 2.4',1.35,c,o),f'translate({x} {y}) rotate({a}) scale({k})') for x,y,a in along(p,n))
def dn(p,dy): return [v+dy*(i%2) for i,v in enumerate(p)]
def star(r,q=.48,n=5): return 'M'+'L'.join(f'{sin(i*math.pi/n)*r*(q if i%2 else 1):.1f} {-cos(i*math.pi/n)*r*(q if i%2 else 1):.1f}' for i in range(2*n))+'Z'
def daisy(x,y,k=1): return G(''.join(G(P(E(0,-6,2.9,4.6),'#fff9ea',1,1.2),f'rotate({i*51.4:.0f})') for i in range(7))+P(E(0,0,3.2),'#dd9440',1,1.2),f'translate({x} {y}) scale({k})')
def leaf(x,y,a,k=1,c='#7f9c56'): return G(P('M0 0Q8 -9 21 0Q9 8 0 0Z',c,1,1.6)+L('M1 0H15M6 0l3 -3M9 0l3 2.5',.8),f'translate({x} {y}) rotate({a}) scale({k})')
def save(key,w,h,body,wob=2,top='',under=''):
    fr=f'filterUnits="userSpaceOnUse" x="0" y="0" width="{w}" height="{h}" color-interpolation-filters="sRGB"'
    s=f'''<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {w} {h}" stroke-linecap="round" stroke-linejoin="round"><defs>
<pattern id="hatch" width="4.4" height="17" patternUnits="userSpaceOnUse" patternTransform="rotate(36)"><path d="M2 1Q2.8 8 2 15" stroke="{INK}" stroke-width=".8" opacity=".42" fill="none"/></pattern>
<filter id="bleed" x="-40%" y="-40%" width="180%" height="180%"><feTurbulence type="fractalNoise" baseFrequency=".09" numOctaves="3"/><feDisplacementMap in="SourceGraphic" scale="6" xChannelSelector="R" yChannelSelector="G"/><feGaussianBlur stdDeviation=".9"/></filter>
<filter id="soft" x="-40%" y="-60%" width="180%" height="220%"><feGaussianBlur stdDeviation="5"/></filter>
<filter id="paint" {fr}>
<feTurbulence type="fractalNoise" baseFrequency=".045" numOctaves="2" seed="3" result="n"/>
<feDisplacementMap in="SourceGraphic" in2="n" scale="{wob}" xChannelSelector="R" yChannelSelector="G" result="art"/>
<feTurbulence type="fractalNoise" baseFrequency=".04" numOctaves="4" seed="8"/><feColorMatrix values="0 0 0 0 1  0 0 0 0 .93  0 0 0 0 .78  .5 0 0 0 -.22" result="bloom"/>
<feTurbulence type="fractalNoise" baseFrequency=".7" numOctaves="2"/><feColorMatrix values="0 0 0 0 .35  0 0 0 0 .22  0 0 0 0 .12  0 0 0 .34 -.13" result="grain"/>
<feComposite in="bloom" in2="art" operator="atop" result="a2"/><feComposite in="grain" in2="a2" operator="atop"/></filter></defs>
{under}<g filter="url(#paint)">{body}</g>{top}</svg>'''
    open(os.path.join(os.path.dirname(os.path.abspath(__file__)),key+'.svg'),'w').write(s)

RED='#cf463c'; YEL='#f2c53d'; BLU='#4079bd'; GRN='#6f9450'; PALE='#fff9ea'
def item(k,s): save(k,96,96,s,1.4)
def bigleaf(x,y,a,k=1,c=GRN): return G(form('M0 0C5 -12 20 -12 31 0C20 11 6 11 0 0Z',c,L('M1 0H24M8 0l5 -5M15 0l4 -4M11 0l5 5',1,INK,.75),3,2.4/k,False),f'translate({x} {y}) rotate({a}) scale({k})')
def oak(c,w=1.2,vein=INK): return P('M0 10Q-6 9 -7 5Q-7 2 -4 3Q-10 -1 -8 -4Q-6 -6 -3.500 -3Q-7 -9 -4 -10Q-3 -10 -2.500 -9Q-3 -14 0 -14Q3 -14 2.500 -9Q3 -10 4 -10Q7 -9 3.500 -3Q6 -6 8 -4Q10 -1 4 3Q7 2 7 5Q6 9 0 10Z',c,1,w)+L('M0 9V-9M0 3l-4.500 -4.500M0 3l4.500 -4.500',.9,vein)
def twinkle(x,y,r,c=PALE,w=0): return G(P(star(r,.36,4),c,1,w),f'translate({x} {y})')
CARD='M12 1.500H118Q128.500 1.500 128.500 12V168Q128.500 178.500 118 178.500H12Q1.500 178.500 1.500 168V12Q1.500 1.500 12 1.500Z'

s=P(CARD,'#fbf2dc')+L(CARD,5,'#e6cd9c',.0)+f'<clipPath id="k"><path d="{CARD}"/></clipPath><g clip-path="url(#k)">'+L(CARD,12,'#e8d2a2',.55)+'</g>'
def vine(n):
    o=L('M0 0'+'q3.500 -1.500 7 0t7 0'*n,.75,INK,.85)
    for i in range(n*2): o+=G(P('M0 0Q2 -1.900 5 0Q2 1.900 0 0Z','#6f8f4c')if i%4!=3 else P(E(2,0,1),'#b9793c'),f'translate({i*7+2} 0) rotate({-14 if i%2 else 14})')
    return o
s+=G(vine(7),'translate(16 4.700)')+G(vine(7),'translate(114 175.300) rotate(180)')+G(vine(11),'translate(125.300 13) rotate(90)')+G(vine(11),'translate(4.700 167) rotate(-90)')
s+=L('M4.700 13Q4.700 4.700 16 4.700M114 4.700Q125.300 4.700 125.300 13M125.300 167Q125.300 175.300 114 175.300M16 175.300Q4.700 175.300 4.700 167',.75)
save('card-face',130,180,s,0,L(CARD,2.6))

G1='#e6b85e'
inn=''.join(P(f'M{x+(j%2)*7} {j*10-2}l2 2.600l-2 2.600l-2 -2.600Z','#9572a0',.6) for x in range(0,135,14) for j in range(19))
inn+=P('M0 0H17V180H0Z','#593c64')+L('M17 0V180',1.5)+L('M19.500 0V180',1.2,'#a583ad',.8)+''.join(L(f'M2 {y}q7 2 14 0M2 {y+5}q7 2 14 0',1.8,G1) for y in(22,64,110,152))
inn+=L('M34 12H110Q110 20 119 20V160Q110 160 110 168H34Q34 160 26 160V20Q34 20 34 12Z',1.8,G1)
s=form(CARD,'#76547f',inn,5,0)
s+=P(E(72,90,27,34),'#573a62')
for k in(1,-1):
    p=[0,138,44,132,48,62,12,46]; t=L('M-5 141Q-2 139 0 138C44 132 48 62 12 46',1.6,G1)
    for x,y,a in along(p,7):
        for q in(-40,36): t+=G(P('M0 0Q5 -5 13 0Q5 5 0 0Z',G1 if q>0 else '#f3d48c',1,.7),f'translate({x} {y}) rotate({a+q}) scale(.95)')
    s+=G(t,f'translate(72 0) scale({k} 1)')
dim=''.join(P(E(x+(j%2)*3,-33+j*5.400,1.4),'#96652e') for x in range(-18,19,6) for j in range(6))
s+=G(form('M-16 2L-13 -27C-12 -43 12 -43 13 -27L16 2Z','#f1cd7c',dim,4,2,False)+form('M-18 -3Q0 2 18 -3Q21 2 19 6Q0 12 -19 6Q-21 2 -18 -3Z',G1,L('M-15 3l4 -1l4 3l4 -2l3 3l3 -3l4 2l4 -3l4 1',.9),2,2,False),'translate(72 105)')
s+=G(oak(G1,.8),'translate(72 31) scale(.85)')+twinkle(72,155,6,G1)+''.join(twinkle(x,y,4,G1) for x in(38,106) for y in(31,149))
save('card-back',130,180,s,0,L(CARD,2.6))

s=cord('M52 6Q46 16 47 30M47 22Q34 26 28 40M47 22Q62 24 68 36M47 28V56',2.6,'#8f6238',1.7)+bigleaf(47,19,186,1.05)+bigleaf(49,18,-4,1)
for x,y,r,c in[(70,51,19,'#c43c36'),(25,54,19.500,RED),(47,72,20.500,'#d9503f')]:
    s+=form(E(x,y,r),c,wash(E(x-6,y-6,9,8),'#f58f52',.75)+L(f'M{x-12} {y-3}q1 -7 8 -9',2.6,'#ffe2b4',.9)+G(P(star(4.400,.4),'#5f2a22'),f'translate({x+4} {y+8})'),5,3)
item('emberberry',s)

s=''
for c,o,k in(('#e5a62e',18,.97),(YEL,0,1)):
    for i in range(10):
        a=i*36+o; s+=G(form('M-5 -14C-14 -26 -10 -38 0 -44C10 -38 14 -26 5 -14Z',c,wash(E(0,-17,6,8),'#e0922c',.6)+L('M0 -18V-31',1,'#a8701f')+(P('M2 -44Q14 -28 5 -14H14V-44Z','#a8642c',.3) if 60<a<230 else L('M-5 -28q0 -6 3 -9',1.8,'#fff2b4')),0,2.5),f'translate(48 48) rotate({a}) scale({k})')
s+=form(E(48,48,16.500),'#d99a34',''.join(P(E(48+cos(i*2.4)*2.05*i**.5,48+sin(i*2.4)*2.05*i**.5,1.15),'#7d4c22') for i in range(1,46)),4,2.8,False)
item('sunpetal',s)

s=form(E(46,54,37,10),'#b4cde4',''.join(L(f'M{46+x*.3:.0f} 52L{46+x} 66',1,'#35548a') for x in range(-48,49,8)),0,2.6)
s+=form('M37 56C38 68 30 78 32 87Q45 96 59 87C61 78 53 68 54 56Z','#e3ebee',L('M40 78l-1 8M46 80v8',1,o=.5),5,2.8)+form('M36 65Q45 69 55 65L59 73Q54 77 50 74Q45 78 41 74Q36 77 32 73Z','#9fc0e2','',0,2)
s+=form('M5 50C5 25 26 8 47 8C68 8 86 25 88 48Q86 56 72 54Q46 50 20 56Q6 58 5 50Z',BLU,wash(E(32,24,19,11),'#7fb0e0',.7)+''.join(P(E(x,y,r,r*.78),'#e4f0f4') for x,y,r in[(21,40,6),(37,22,6.500),(47,41,7),(63,24,4.500),(10,48,2),(33,46,2.400),(52,15,2.200)]),7,3)
s+=form('M77 34C80 44 90 51 90 60C90 74 67 74 67 60C67 51 75 44 77 34Z','#c4e6f2',L('M72 60q0 -5 4 -9',2.4,'#fff')+wash(E(82,68,8,4),'#6fb0dc',.8),0,2.5)
item('dewcap',s)

s=cord('M48 22C46 10 52 4 60 7',3,GRN,1.9)
s+=''.join(cord(f'M46 68L{x} {y}',1.4,'#f8e4b0',1.3)+P(E(x,y,3.400),'#f8e4b0',1,2) for x,y in[(36,87),(46,90),(55,86)])
s+=form('M48 18C28 18 25 34 23 48C22 58 16 64 6 66Q12 78 27 72Q36 77 48 82Q60 77 69 72Q84 78 90 66C80 64 74 58 73 48C71 34 68 18 48 18Z',YEL,P('M0 0H48V96H0Z',RED)+L('M48 20V80',1.5)+L('M39 28Q33 52 27 72M57 28Q63 52 69 72',1.3,o=.7)+''.join(P(E(48-x,y,r),'#fbdcb4')+P(E(48+x,y,r),'#c4842a') for x,y,r in[(8,68,2.400),(13,62,1.800),(6,58,1.600),(26,65,1.800)])+L('M30 42q1 -10 6 -15',2.4,'#f7a888'),5,3,so=.17)
s+=form('M48 14Q34 14 31 27Q38 27 42 23Q44 30 48 32Q52 30 54 23Q58 27 65 27Q62 14 48 14Z',GRN,'',0,2.3)
item('foxglow',s)

s=''
for x,y,l,a in[(46,82,32,6),(46,70,42,13),(45,57,39,22),(43,46,28,32)]:
    for k,c in((-1,YEL),(1,BLU)):
        m=l*(.72 if k==1 and y>80 else .82 if k==1 and y<50 else 1); b=a-(18 if k==1 and y<50 else 6 if k==1 and y<60 else 0)
        d=f'M0 0Q{m*.1} -8 {m*.3} -6.500Q{m*.42} -10 {m*.56} -6Q{m*.7} -8.500 {m*.79} -4Q{m*.92} -5 {m} 0Q{m*.9} 5.500 {m*.76} 4.500Q{m*.66} 9 {m*.53} 6Q{m*.4} 10 {m*.28} 6Q{m*.1} 7 0 0Z'
        s+=G(form(d,c,P('M0 1H50V12H0Z','#54345a',.15)+L(f'M2 0H{m*.8}',1.1,'#a8701f' if k<0 else '#c4dcf2'),0,2.4),f'translate({x} {y}) scale({k} 1) rotate({-b})')
cur='M44 90C49 70 46 52 39 38C30 20 38 7 51 7C66 7 70 26 58 31C49 34 44 24 51 20'
s+=cord(cur,6.500,YEL,2.5)+'<clipPath id="rt"><path d="M50 0H96V37H46L42 22Z"/></clipPath><g clip-path="url(#rt)">'+L(cur,6.500,BLU)+'</g>'+L('M45.600 90C50.600 70 47.600 52 42 41',3.200,BLU)+L('M37 25Q37 13 46 9',1.6,'#fff2b4')
item('frog-fern',G(s,'translate(3.5 2) scale(.96)'))

s=form('M48 22C32 15 14 32 14 56C14 78 30 92 47 92C66 92 82 78 82 56C82 32 64 15 48 22Z',BLU,P('M48 20Q42 56 47 96H0V10Z',RED)+wash(E(27,42,9,13),'#f08462',.7)+wash(E(61,38,8,10),'#7fb0e0',.6)+L('M48 25Q42.500 56 47 92',2)+L('M22 50q1 -11 9 -17',3,'#ffdcbc',.9)+''.join(P(E(x,y,.9),PALE,.7) for x,y in[(26,64),(32,70),(34,60),(58,54),(64,60),(56,66)]),7,3,so=.2)
s+=cord('M48 27Q48 14 42 6',3,'#8f6238',1.9)+bigleaf(48,17,-4,.95)
item('dusk-plum',s)

s=form('M20 65C20 59 10 60 9 54C2 52 3 43 9 42C9 34 20 33 22 39C30 39 31 49 24 51C19 54 25 59 20 65Z','#e9e2dc',L('M11 47q2 -5 6 -3q3 3 -1 5',1.2,o=.6),3,1.7,False)
w=form('M0 0Q4 -18 25 -19Q20 -13 25 -6Q17 -7 17 3Q10 -2 4 8Z','#ec8a64',L('M2 0L24 -18M2 1L22 -6M2 2L16 2',1.1),0,2.3)
s+=G(w,'translate(66 39) rotate(4) scale(.93)')+G(w,'translate(43 38) scale(-.9 .9) rotate(-4)')
s+=form('M40 27C44 16 66 15 71 28C80 52 68 86 42 91C24 94 12 82 19 68C23 77 33 78 39 70C47 58 37 42 40 27Z',RED,wash('M44 32Q52 56 42 74L52 66Q58 44 52 30Z','#f58050',.7)+L('M47 36q2 8 2 16',2.6,'#ffdcbc',.9)+''.join(L(f'M{x-3} {y}q3 4.500 6 0',1.2,'#7f2824') for x,y in[(58,42),(65,45),(59,52),(64,59),(56,62),(54,72),(45,79)]),6,3)
s+=cord('M55 18Q54 8 46 6',3.400,GRN,1.9)+form('M38 29C38 12 70 10 73 28L65 25L61 32L55 26L48 33L45 26Z',GRN,'',3,2.4,False)
item('dragon-chilli',s)

def hexa(x,y,r): return 'M'+'L'.join(f'{x+sin(i*math.pi/3)*r:.1f} {y-cos(i*math.pi/3)*r:.1f}' for i in range(6))+'Z'
cells=[(48+dx*24.200,40+dy*21) for dx,dy in[(-.5,-1),(.5,-1),(-1,0),(0,0),(1,0),(-.5,1),(.5,1)]]
s=''.join(P(hexa(x,y,14.500),INK,1,6) for x,y in cells)+''.join(P(hexa(x,y,14.600),'#f6d259') for x,y in cells)
for i,(x,y) in enumerate(cells):
    s+=form(hexa(x,y,10.200),'#fbe48e' if i in(0,4) else '#d8921f','' if i in(0,4) else P(hexa(x+2,y+2.500,9),'#f2b92f')+L(f'M{x-3} {y+1}q0 -3 3 -4',1.6,'#fff2b4'),3 if i in(0,4) else 0,1.5,False)
d='M25 60C22 68 27 70 27 76C23 85 37 86 34 76Q34 71 38 72C44 74 43 80 41 86C40 95 55 95 53 86C51 80 50 73 56 70Q62 68 60 62'
s+=P(d+'Q52 57 46 61Q36 54 25 60Z',YEL)+L(d,2.6)+L('M45 85q-1 3 1 4M30 63q5 -2 9 1',1.8,'#fff6c8')+L('M50 76q-1 6 1 11',1.8,'#d8921f',.8)
item('honeycomb',s)

s=form('M32 68L9 46Q2 35 12 30Q11 17 24 17Q28 5 39 9Q48 1 57 9Q68 5 72 17Q85 17 84 30Q94 35 87 46L64 68Z','#d6dcea',''.join(L(f'M48 72L{x} {y}',1.3,'#66739c') for x,y in[(12,30),(24,17),(39,9),(57,9),(72,17),(84,30)])+'<circle cx="48" cy="48" r="29" fill="#8cc4f4" filter="url(#soft)"/>',5,2.8)
s+=form(E(48,67,39,10),'#9fb4d8','',0,2.6)
s+=form(E(48,50,22),BLU,wash(E(42,43,14,13),'#7db4ea',.9)+P('M43 34A10 10 0 0 0 36 52A13 13 0 0 1 43 34Z','#f4faff')+L('M44 68q14 1 21 -12',2.4,'#a9d6f6',.9),4,2.8,False)
s+=form('M8 66Q15 64 20 70Q28 66 34 73Q41 69 48 74Q55 69 62 73Q68 66 76 70Q81 64 88 66C84 84 64 91 48 91C32 91 12 84 8 66Z','#e9e6ec',L('M20 70Q26 84 38 90M34 73Q37 84 44 90M48 74V90M62 73Q59 84 52 90M76 70Q70 84 58 90',1.3,'#66739c'),5,2.8)
s+=twinkle(71,31,7,PALE,1.2)+twinkle(22,42,5,PALE,1.1)
item('moon-pearl',s)

s=form('M22 46C18 68 32 83 44 88Q48 96 52 88C64 83 78 68 74 46Z','#cfcfd0',wash('M28 54Q28 74 40 80Q36 66 38 54Z','#fff',.9)+L('M46 58q-1 14 1 24M58 58q0 12 -4 22',1,o=.35)+P('M20 44H76V58Q48 64 20 56Z','#55505c',.22),7,3,so=.2)
sc=''.join(P(f'M{x+(j%2)*5-5} {50-j*6.500}q0 8 5 9q5 -1 5 -9','#a3a1a4' if (x//10+j)%3 else '#c2c0c0',1,1.1) for j in range(6) for x in range(12,90,10))
s+=form('M14 48C14 16 82 16 82 48Q82 55 72 55Q48 59 24 55Q14 55 14 48Z','#a3a1a4',sc,5,3)+cord('M48 22Q47 11 52 6',3.600,'#a3a1a4',2)
for k in(1,-1): s+=G(form('M0 0Q10 6 19 17L11 16L9 23Q3 12 -2 3Z','#f1e2c0','',0,2)+form('M0 0C8 -14 25 -14 25 -4C25 7 10 6 0 0Z','#fdf4dc',L('M4 -1q6 -4 12 -3',1.2),2,2.3,False,.14),f'translate(48 24) scale({k} 1)')
s+=form(E(48,24,5,5.500),'#fdf4dc','',0,2.2)+twinkle(30,66,6,'#fff')
item('lucky-acorn',s)

b='M32 18V28C20 32 13 41 13 52C13 68 26 76.500 40 76.500C54 76.500 67 68 67 52C67 41 60 32 48 28V18Z'
s=form('M32.500 16L31 5Q40 2 49 5L47.500 16Z','#dcc4a0',P(E(37,8,1)+E(44,10,.9),INK,.6),0,2.4)
liq='M10 42Q25 36 40 41T70 40V80H10Z'
s+=form(b,'#fffefa',P(liq,'#f1efea')+L('M10 42Q25 36 40 41T70 40',1.5,INK,.7)+P('M62 38C66 62 48 74 24 70L40 82L74 66Z','#5a5258',.2)+P('M65 44C66 64 50 75 28 73L40 82L74 66Z','url(#hatch)')+L('M20 52q0 8 6 13',3.400,'#fff')+''.join(f'<path d="{E(x,y,r)}" fill="#fff" stroke="#8a7d74" stroke-width="1"/>' for x,y,r in[(46,53,4),(36,61,2.600),(34,49,2),(48,64,1.600)]),0,3)
s+=form('M30 14H50Q54 17.500 50 21H30Q26 17.500 30 14Z','#fffefa','',0,2.4)+cord('M32 27Q40 30 48 27M47 28q7 -4 11 -1M47 28q7 1 9 7',1.4,'#eee2cc',1.1)
save('potion',80,80,s,1)

s=form(E(20,20,17),'#f0bd45',L(E(20,20,13.600),1,'#b47c26')+L('M5.500 17Q8 7 18 5',1.8,'#fff0b4'),2.500,2.4,False,.2)+G(L('M0 8V13',2,'#7a4a1e')+oak('#96601f',0,'#f6d476'),'translate(20 20.300) rotate(24) scale(1 .9)')
save('coin',40,40,s,0)
