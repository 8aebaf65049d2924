"""Writes the six SVGs of the batch "actors" beside itself. Run: python3 make.py"""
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
    N[0]+=1; n=N[0]; u=f'<use href="#p{n}"'; box='x="-60" y="-60" width="340" height="340"'
    o=f'<defs><path id="p{n}" d="{d}"/><clipPath id="c{n}">{u}/></clipPath></defs>{u} fill="{c}"/><g clip-path="url(#c{n})">{inner}'
    if s:
        def crescent(k,dx,dy,fill):
            return f'<mask id="{k}{n}" maskUnits="userSpaceOnUse" {box}><rect {box} fill="#fff"/>{u} fill="#000" transform="translate({dx:.1f} {dy:.1f})"/></mask><g mask="url(#{k}{n})">{fill}</g>'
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
def patch(x,y,a,c,c2,k=10):
    d=f'M{-k} {-k+1}Q0 {-k-1} {k} {-k}Q{k+1} 0 {k-1} {k}Q0 {k+1} {-k} {k-1}Z'
    chk=''.join(L(f'M{i} -20V20M-20 {i}H20',2.6,c2,.5) for i in(-6,0,6))
    return G(form(d,c,chk,0,1.5)+''.join(L(f'M{i} {-k-2.5}v5M{i} {k-2.5}v5M{-k-2.5} {i}h5M{k-2.5} {i}h5',1.1) for i in(-4.5,4)),f'translate({x} {y}) rotate({a})')
def button(x,y,r=4,c=GOLD): return P(E(x,y,r),c,1,1.6)+P(E(x-r*.28,y,.7)+E(x+r*.28,y,.7),INK)
def eye(x,y,a,b,lid,iris=None,half=True,lash=0,top=0):
    d=E(x,y,a,b)
    if iris: ball=P(d,iris)+wash(E(x,y+b*.7,a*.8,b*.4),'#fbe6a8',.7)+P(E(x+a*.17,y,a*.63,b*.66),'#3d251a')
    else: ball=P(d,'#3d251a')+P(E(x+a*.15,y+b*.55,a*.6,b*.32),'#96603a')
    ball+=P(E(x-a*.14,y-b*.3,min(2.9,a*.36)),'#fffaf0')+P(E(x+a*.46,y+b*.3,1.1),'#fffaf0',.9)
    def lidat(h): return P(f'M{x-a-2} {y+h}Q{x} {y+h-3} {x+a+2} {y+h}V{y-b-3}H{x-a-2}Z',lid,1,2.2)
    ls=L(f'M{x+lash*a*.8:.1f} {y-b*.55:.1f}q{lash*3} 0 {lash*5} -3M{x+lash*a} {y-b*.15:.1f}q{lash*3} 1 {lash*5} -1',1.5) if lash else ''
    op=form(d,lid,ball+(lidat(-b*top) if top else ''),0,2 if iris else 1.2)+ls
    hf=form(d,lid,ball+lidat(1),0,2 if iris else 1.2)
    sh=L(f'M{x-a-1} {y+1}Q{x} {y+b*.95+1:.1f} {x+a+1} {y+1}',2.6)+(L(f'M{x+lash*a} {y+2}l{lash*4} 2',1.5) if lash else '')
    return G(op,o=F(1,1,1,0 if half else 1,0,1))+(G(hf,o=F(0,0,0,1,0,0)) if half else '')+G(sh,o=F(0,0,0,0,1,0))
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

def hedgehog():
    def quills(cx,cy,a,b,a0,a1,n,dep):
        pt=lambda t,k:f'{cx+cos(rad(t))*(a-k):.1f} {cy+sin(rad(t))*(b-k):.1f}'
        st=(a1-a0)/n; d='M'+pt(a0,dep)
        for i in range(n):
            t=a0+i*st; j=U(0,4); d+=f'Q{pt(t+st*.2,dep*.5)} {pt(t-st*.05,j)}Q{pt(t+st*.75,dep*.35)} {pt(t+st,dep)}'
        return d+'Z'
    def ticks(cx,cy,a,b,rings):
        s=''
        for k in rings:
            for t in range(80,350,8):
                t+=U(-3,3); q=k+U(-.04,.04); x,y=cx+cos(rad(t))*a*q,cy+sin(rad(t))*b*q
                s+=flick(x,y,t-20,U(11,16),2,*R.choice([(INK,.65),('#f1dab0',.9),('#c99a66',.9)]))
        return s
    s=form(quills(76,176,72,72,95,290,15,14),'#80573a',ticks(76,176,72,72,[.6,.74]),6)
    # dress and apron
    dots=''.join(P(E(x+(y//11%2)*6,y,1.5),CREAM,.8) for x in range(30,190,12) for y in range(170,260,11))
    s+=form('M68 140C42 160 30 205 33 238Q35 252 62 255Q110 259.500 156 255Q180 252 181 238C183 200 170 158 146 140Z','#7f9f86',dots
        +form('M92 180Q80 220 84 262H166Q168 215 150 176Z',CREAM,L('M98 222q-3 14 -2 26M109 228v20',1.1,o=.5),5,1.8)+patch(54,232,-8,'#e6b877','#a8744a',9)+L('M30 244Q105 259 184 244',1.3),12)
    # head quills, with her knitting stuck in them
    s+=form(quills(96,92,88,80,95,342,23,15),'#8c603e',ticks(96,92,88,80,[.62,.75]),8)
    s+=form(quills(104,94,69,64,100,345,19,12),'#ab7c50',ticks(104,94,69,64,[.55,.72]),0,1.6)
    s+=cord('M33 14L84 54',2,'#ecd0a0',1.4)+cord('M72 8L50 58',2,'#ecd0a0',1.4)+P(E(33,14,4),GOLD,1,1.8)+P(E(72,8.500,4),GOLD,1,1.8)
    s+=form(E(61,36,17,16),'#c9849a',L('M46 28Q62 26 76 44M45 34Q60 32 72 49M45 40Q57 39 66 52M56 27Q60 21 66 20M62 30Q66 24 72 23M68 34Q71 29 76 28',1.1,'#6f3c55'),4,2.4,False)
    s+=form('M66 192L92 192Q98 208 115 204L124 222Q108 238 90 235Q70 230 66 192Z','#9ab8a0',dots,5,2.5)
    # shawl
    a=[26,192,48,214,92,212,128,172]; b=[128,172,146,190,168,192,181,180]
    sw=F(0,0,5,-2.500,1,-1)
    for p,n in((a,14),(b,6)):
        for x,y,_ in along(p,n): s+=G(G(cord('M0 -2Q1 5 0 10',2.4,'#f3dcc0',1.2),f'rotate({F(0,0,-28,14,-7,4)})'),f'translate({x} {y})')
    def rows(p,n): return ''.join(knit(dn(p,-5.500-i*6),n,CREAM if i in(0,2) else '#7c405c',.95 if i in(0,2) else .55) for i in range(9))
    s+=form('M140 134Q172 146 181 180C168 192 146 190 128 172Z','#bd748c',rows(b,11),6)
    s+=form('M66 128C44 140 30 166 26 192C48 214 92 212 128 172L134 140Z','#c67f95',rows(a,23)+wash('M60 138Q100 172 140 150L130 130Z','#54345a',.3),7)
    # face
    s+=form(E(153,53,11,12),'#e8c79c',P(E(153,55,5.500,7),'#dc9c8c'),0,2.6)
    face='M72 92C74 66 92 53 110 55Q121 56 127 64Q134 53 148 56C164 60 171 76 175 88Q182 101 201 100C208 112 196 128 176 138C158 152 134 156 112 153C84 149 69 124 72 92Z'
    s+=form(face,'#f5dfb6',wash('M70 110Q72 54 112 52L127 62L150 52L172 76Q140 62 126 76Q92 58 70 110Z','#d9aa72',.55)+wash(E(168,118,32,15),'#fff6e0',.8)+wash(E(103,121,14,10),'#e88f80',.6)+fur([(80,112),(86,134)],150)+fur([(129,68)],85,l=6),7,so=.17)
    s+=form('M86 78C72 86 60 76 63 64C66 52 84 50 91 62','#efd2a6',wash(E(77,68,7,8),'#d9917f',.9)+L('M82 72Q72 72 73 63',1.2),0,2.6)
    s+=eye(121,95,6.8,8.2,'#ecd0a2',lash=-1)+eye(158,88,5.200,7,'#ecd0a2')
    s+=cord('M108 75Q115 69 125 71',2.6,'#fffaf0',.9)+cord('M150 67Q156 64 162 68',2.4,'#fffaf0',.9)
    for d in(E(120,96,16.500,16),E(159,90,14,15)): s+=cord(d,1.7,GOLD,1.1)
    s+=cord('M137 93Q140 87 145 90',1.5,GOLD,1)+cord('M103 93L87 80',1.3,GOLD,1)+L('M104 102Q90 122 95 146',1.7,'#a9753a',1,'stroke-dasharray=".1 3.2"')
    s+=P('M134 124Q150 131 170 127Q162 141 149 139Q139 137 134 124Z','#8c4a40',1,2)+P('M143 135Q151 130 159 136Q151 141 143 135Z','#e5968c')+L('M130 126Q131 121 136 120M170 127Q181 125 188 119',1.8)
    s+=G(form('M192 100C194 91 210 91 212 100C213 108 205 113 200 112Q191 109 192 100Z','#5b3a30',P(E(199,98,3.500,2),'#d8b6a2',.8),0,2.4)+L('M181 112l-15 -1M182 116l-13 4',1,o=.7)+L('M195 120q9 2 15 8M191 123q7 5 10 12',1),f'translate({F(0,"0.5",0,0,0,0)} {F(0,-4,1,0,0,0)})')
    s+=leaf(128,168,150,.8)+leaf(128,168,20,.8)+daisy(128,168,1.05)
    # basket
    s+=cord('M132 218C128 168 200 166 199 216',5,'#d5a25e')+L('M132 218C128 168 200 166 199 216',4,'#8f5f36',.8,'stroke-dasharray="1.2 5" stroke-linecap="butt"')
    s+=leaf(190,212,-52,1.25)+leaf(186,212,-92,1.05,'#9db46a')
    s+=G(form(E(0,0,11,21),'#e3b06c',L('M-6 -12l9 3M-7 -5l11 3M-7 2l11 3',2.2,'#fbeccb'),4,2,False),'translate(174 209) rotate(24)')+form(E(153,212,11,10),'#a9b968',L('M153 206l2 -4'),3,2,False)
    wv=''.join(L(f'M{x+(j%2)*7} {224+j*6+5*sin((x-118)/94*math.pi):.1f}q5 2.500 10 0',3.6,'#edc888')+L(f'M{x+(j%2)*7-2} {222+j*6+5*sin((x-118)/94*math.pi):.1f}v5',1.3,INK,.7) for x in range(118,210,14) for j in range(6))
    s+=form('M125 217H207C207 240 198 254 184 255H148C133 254 125 240 125 217Z','#bb8548',wv,7)
    rim='M125 216Q166 226 207 215'
    s+=cord(rim,5.500,'#dfb070')+L(rim,5,'#8f5f36',.8,'stroke-dasharray="1.2 5" stroke-linecap="butt"')
    s+=form('M170 217Q186 217 201 213Q203 228 193 239Q178 232 170 217Z',CREAM,''.join(L(f'M{168+i*7} 208l4 34M165 {218+i*7}l40 -5',3,'#b8708a',.45) for i in range(6)),0,1.8)
    s+=cord('M114 204L123 222',4.500,CREAM,1.8)
    s+=form('M119 204C122 194 136 192 142 198Q147 203 143 207Q145 214 138 215Q130 221 124 216Z','#efd2a6',L('M143 207l-8 -2M138 215l-6 -4',1.3),3,2.3,False)
    save('hedgehog',220,260,s)

def rabbit():
    C='#d9ab78'; PINK='#e7a595'; COAT='#6f8896'
    s=form('M36 232q-12 2 -14 -8q-9 -7 -2 -15q-1 -11 10 -11q8 -7 16 1L50 225Z','#fff6e2',fur([(30,212)],200),4,2.5,False)
    # ears
    s+=G(form('M78 86C54 66 40 30 52 9C58 2 72 8 82 22C94 40 99 60 100 80Z',C,P('M84 78C66 60 55 34 59 18C74 24 88 50 90 78Z',PINK)+wash(E(54,8,14,9),'#8f5f3c',.6)+fur([(80,64)],-110,CREAM,.9,11),5),f'rotate({F(0,0,-13,-4,0,0)} 90 80)')
    s+=G(form('M112 80C108 56 112 28 128 14Q139 7 149 17C152 36 144 62 134 82Z',C,P('M120 76C118 54 123 34 135 24C142 38 135 60 127 78Z',PINK)+fur([(122,66)],-80,CREAM,.9,11),5)
        +G(form('M127 15C140 1 170 16 178 44C162 48 143 38 136 25','#d2a06c',wash(E(177,42,13,11),'#8f5f3c',.6),4),f'rotate({F(0,17,-8,0,0,0)} 131 17)'),f'rotate({F(0,8,-3,0,0,1)} 122 80)')
    s+=form('M80 160C54 174 42 210 43 240Q45 253 68 255Q108 259.500 146 255Q168 252 169 240C170 206 160 176 138 160Z',COAT,
        L('M128 180Q136 220 131 258',1.8)+stitch('M123 190Q130 220 126 256')+L('M40 244Q105 258 172 244',1.3)+wash('M70 178Q110 204 156 178L110 160Z','#54345a',.3),12)
    s+=button(141,214)+button(142,233)
    # raised arm and letter
    s+=form('M148 186Q160 196 176 194L186 212Q168 230 150 220Z',COAT,'',6)
    s+=G(form('M-22 -15H22V15H-22Z','#fff9ea',L('M-22 -15L0 4L22 -15M-22 15L-6 -1M22 15L6 -1',1.3),4,2.3,False,.12)+P(E(0,3,4.600),'#a9607a',1,1.3),'translate(190 173) rotate(-16)')
    s+=form('M176 196C174 186 182 182 187 185Q194 181 197 188Q203 194 196 202Q188 211 181 207Z','#f6e3c2',L('M187 185l1 7M196 189l-3 6',1.3),3,2.4,False)+cord('M175 196L184 212',4,GOLD,1.8)
    # satchel
    st='M146 180Q118 206 84 222'
    s+=cord(st,8,'#a8744a',2)+stitch(st)+G(P('M-5 -6H5V6H-5Z',GOLD,1,1.6)+L('M-3 0H5',1.5),'translate(121 201) rotate(-34)')
    s+=G(P('M-14 -10H14V12H-14Z','#f1dcb4',1,1.8)+P('M5 -7h6v7h-6Z','#86a383',1,.8),'translate(93 214) rotate(10)')
    s+=form('M48 219Q82 215 115 220Q120 240 113 252Q82 258 51 252Q43 238 48 219Z','#ae7142',patch(63,245,8,'#e6c58a','#76547f',8),6)
    s+=form('M47 218Q82 213 116 219Q119 232 108 237Q82 242 55 235Q45 231 47 218Z','#c88c54',stitch('M52 224Q53 231 62 232Q84 237 106 232Q112 230 112 224'),3,2.2,False)+P('M89 230h8v17q-4 4 -8 0Z','#8a5634',1,1.5)+button(93,241,3.600)
    s+=form('M72 174C52 178 36 196 38 210Q42 224 62 225L67 208L60 205Q72 200 80 190','#7a94a1',patch(51,203,25,'#d9a066','#8a5634',7),5)
    s+=form('M65 210Q78 206 84 215Q88 224 80 227Q70 230 62 224Z','#f6e3c2',L('M83 219l-7 -2M79 226l-6 -4',1.2),3,2.3,False)+cord('M65 208L61 225',4,GOLD,1.8)
    # scarf
    GR='#5f9349'
    tail=''.join(cord(f'M{21+i*1.8} {151+i*5.200}l-9 {1+i*.6}',2.2,'#cfdc9c',1.2) for i in range(5))
    tp=[76,160,56,166,42,146,20,152]
    tail+=form('M78 156C58 158 44 142 20 148L29 176C46 168 58 180 80 174Z',GR,L('M33 140l8 36M52 144l2 36',5,'#ecdfae')+''.join(knit(dn(tp,i*6),12,'#2f5228',.6) for i in range(-1,4)),4)
    s+=G(tail,f'rotate({F(0,2,4,2,0,-2)} 78 165)')
    sp=[66,156,90,176,132,176,156,154]
    s+=form('M72 148Q62 160 68 173C88 193 134 193 154 173Q160 160 148 148Z',GR,L('M88 160l-5 30M112 160v34M136 160l5 30',6,'#ecdfae')+''.join(knit(dn(sp,i*6),19,'#2f5228',.6) for i in range(5)),6)
    # head
    s+=form('M72 104C74 82 94 70 116 70C140 70 156 86 162 104C176 110 183 122 179 135C174 156 146 167 116 166C96 166 80 160 71 150L63 148L67 142L58 136L66 131L61 124L69 121Z',C,
        wash('M92 170Q96 138 128 130Q144 122 146 96Q156 110 186 112V170Z','#fcf0d8',1)+wash(E(120,114,12,13),'#f6e0ba',.8)+wash(E(101,137,13,9),'#e88f80',.6)+fur([(80,120),(78,142)],165),7,so=.18)
    s+=eye(121,115,6.500,8.500,'#e2ba88')+eye(153,109,4.800,7.500,'#e9caa0')+L('M112 102q6 -5 13 -3',1.8)
    s+=P('M140 143Q152 146 165 141Q162 158 151 157Q143 155 140 143Z','#8c4a40',1,1.8)+P('M151 143v9q5 2 10 -1v-10Z','#fffdf4',1,1.5)+L('M156 144v8',1)+P('M132 138Q146 150 159 138Q166 145 174 136L160 132Z','#fbeed6')+L('M132 138Q146 150 159 138Q166 145 174 136M159 138l2 -8M129 140q1 -4 5 -5',2)
    s+=G(P('M153 123Q162 118 171 122Q169 130 161 132Q155 129 153 123Z','#d9867e',1,2)+L('M136 129Q122 126 108 129M135 133Q122 134 112 140M177 124q12 -6 24 -5M178 129q12 -1 23 3',1,o=.85),f'translate(0 {F(0,0,-3,"0.5",0,0)})')
    # post cap
    s+=G(form('M104 88Q136 78 170 90Q160 99 138 96Z','#59493f','',0,2.5)+form('M82 90L77 72C84 58 130 52 150 64L147 84Q114 84 82 94Z',COAT,L('M78 88Q112 77 150 79',6,GOLD)+L('M78 84Q112 73 150 75',1.2),5)+P(E(128,70,7),'#f2d08a',1,1.7)+L('M124 68l4 3.500l4 -4M124 68h8v5h-8Z',.9),'translate(0 -1)')
    save('rabbit',220,260,s)

def toad():
    C='#9ba653'; B='#f3e3ac'; V='#c9793f'
    def warts(p): return ''.join(P(E(x,y,r,r*.85),'#6f7e3c',.75)+P(E(x-r*.25,y-r*.3,r*.45),'#ccd084',.9) for x,y,r in p)
    s=form('M176 160Q204 168 211 198Q212 214 196 218L176 200Z','#f1e2c2',L('M198 186q4 6 3 14',1.1),6)
    tw=''.join(L(f'M{x} 130V262',1,'#f3cf92',.5) for x in range(20,210,11))+''.join(L(f'M10 {y}Q110 {y+16} 210 {y}',1,'#7d4024',.35) for y in range(140,260,11))
    s+=form('M54 140C28 162 16 204 23 232Q29 252 64 255Q112 260 160 255Q194 251 199 230C205 200 196 162 172 140Z','#8a6a52',P('M90 140H170V236H90Z',CREAM)+L('M125 248v10',1.4),8)
    s+=form('M168 142C194 160 205 200 199 228Q186 244 158 249L140 230Q138 214 140 204Q164 178 168 142Z',V,tw+L('M165 214q12 1 23 -4',2.2),10)
    s+=form('M54 140C28 162 16 204 23 230Q60 248 120 250L143 232Q147 216 142 203Q104 184 92 146Z',V,tw+patch(94,229,-7,'#8f6c98',CREAM,11)+stitch('M86 150Q100 188 137 206Q141 218 138 230L118 245'),8)
    s+=button(134,211,4.500)+button(133,227,4.500)+L('M139 227Q160 242 175 214',3.8)+L('M139 227Q160 242 175 214',2.2,'#f6d58c',1,'stroke-dasharray="1 3"')+P('M168 214a7.500 7.500 0 0 1 15 -2Z',GOLD,1,1.6)
    # arms
    s+=form('M48 152C24 158 6 186 9 207Q14 228 52 226L58 202L42 198Q54 186 60 172Q60 156 48 152Z','#f8edd3',L('M42 198q-7 -3 -13 0M38 203l-9 3',1.2)+L('M14 176Q32 176 50 190',5,'#76547f'),6,so=.18)
    s+=form('M58 203Q68 198 78 192C86 188 89 197 82 201L78 204L89 203C97 203 97 212 89 212L79 213L86 216C92 220 87 227 81 224Q68 221 55 223Z',C,warts([(68,209,2.2)]),3,2.4,False)+cord('M57 202L52 225',5,'#fff9ea',2)
    s+=form('M207 204Q196 198 189 197C182 196 181 203 187 205L182 205C175 207 177 214 184 213L188 213C183 217 187 223 193 219Q206 217 207 204Z',C,'',3,2.3,False)
    # head
    s+=form(E(161,76,21,22),C,'',5)
    s+=form('M36 122C36 100 48 84 66 76C66 48 108 42 116 68Q132 66 146 74Q162 96 181 86C196 96 205 108 203 124C200 154 166 170 120 170C74 170 36 156 36 122Z',C,
        P('M58 160Q62 132 84 126Q140 146 206 114V180H60Z',B)+wash(E(70,96,22,12),'#c5c872',.6)+warts([(52,108,4.5),(62,96,3),(46,126,3),(58,120,2.2),(52,140,3.5),(124,84,3),(133,92,2),(120,96,1.8),(73,66,2.2),(191,104,2.4)])+wash(E(82,114,14,9),'#e8907a',.65)+wash(E(192,113,8,6),'#e8907a',.5),8,w=0)
    s+=L('M181 86C196 96 205 108 203 124C200 154 166 170 120 170C74 170 36 156 36 122C36 100 48 84 66 76C66 48 108 42 116 68Q132 66 141 71',2.9)
    s+=P('M143 76Q160 102 179 86L170 72Z',C)
    s+=eye(93,77,14.500,15,'#b3ba66','#e9b45a',False,top=.62)+eye(163,77,13,14.500,'#b3ba66','#e9b45a',False,top=.62)+L('M81 96q12 6 24 0M154 96q9 4 18 0',1.3,o=.6)
    s+=L('M148 106l3 2M168 105l3 -2',2.8)
    # bow tie, then the throat over it
    s+=G(form('M0 0Q-12 -13 -23 -10Q-27 1 -22 12Q-10 11 0 2Q10 11 20 10Q25 0 20 -10Q10 -11 0 0Z','#76547f',''.join(P(E(x,y,1.5),CREAM) for x,y in[(-18,-4),(-12,3),(-19,6),(13,-3),(17,4)]),3,2.2,False)+P(E(0,1,5,6),'#8f6c98',1,2),f'translate(136 {F(184,189,195,181,184,184)})')
    ty=[174,181,188,170,174,174.5]; tx=[1,5,9,0,1,1]
    arc=F(*[f'M74 162.5C{92-k} {y-1} {116} {y+2} {136} {y}C{166+k} {y-2} {190+k} {158+k*2} 198 139.5' for y,k in zip(ty,tx)])
    s+=P(arc+'L193 132Q140 150 84 142Z',B)+G(L(arc,6,'#8a6468',.2),'translate(-1 -3)')+L(arc,2.8)
    s+=G(L('M116 154q22 7 46 -2M126 161q14 3 27 -1',1.2,'#b08f56')+P(E(108,150,1.4)+E(172,147,1.4)+E(166,155,1),'#b9a560'),f'translate(0 {F(0,3,6,-2,0,0)})')
    s+=L('M82 125Q138 148 201 118',2.8)+L('M77 129Q78 122 85 120',2)
    # thimble
    dim=''.join(P(E(x+(j%2)*3.500,-40+j*6-(abs(x)*-.06),1.6,1.4),'#66626f',.8)+P(E(x+(j%2)*3.500+.5,-38.200+j*6+abs(x)*.06,1.2,.6),'#fff9ea',.7) for x in range(-21,22,7) for j in range(6))
    s+=G(form('M-21 0L-17 -34C-16 -53 16 -53 17 -34L21 0Z','#c4c2c4',dim,6)+form('M-23 -8Q0 -2 23 -8Q27 -3 24 3Q0 10 -24 3Q-27 -3 -23 -8Z','#dfb26a',L('M-20 -1l4 -2l4 4l4 -3l4 4l4 -3l4 3l4 -4l4 3l4 -4l4 2',1),3,2.4,False),f'translate(128 {F(63,62,61,64,63,63)}) rotate(6)')
    save('toad',220,260,s)

def owl():
    W='#fffaee'; PL='#76547f'
    s=''
    # standing collar
    s+=form('M70 170C44 160 24 130 20 98Q36 104 46 100Q60 112 80 110H170Q196 112 214 102C214 132 200 158 176 170Z','#8f6699',L('M26 106Q40 146 70 162M208 110Q202 144 178 162',1.8,GOLD)+L('M46 104Q52 134 72 152',1.2,o=.5),7)
    s+=form('M74 140C40 164 16 208 14 238Q15 252 48 255Q120 260 190 255Q222 252 223 238C220 204 202 164 176 140Z','#553a60','',0)
    marks=''.join(L(f'M{x+(j%2)*9-4} {182+j*13}q4 6 8 0',1.7,'#9a8578',.85) for x in range(100,186,18) for j in range(5))
    s+=G(form('M100 146Q84 176 88 196l-4 8l6 2Q90 236 106 246Q114 253 122 248Q132 255 141 249Q152 254 159 247Q184 238 187 208l6 -3l-5 -7Q190 170 172 146Z',W,marks+wash(E(138,160,46,14),'#a995b5',.5),10,2.2,so=.17),f'translate(138 246) scale({F(1,"1.05","1.1","1.03",1,1)} {F(1,"1.02","1.05","1.01",1,1)}) translate(-138 -246)')
    s+=G(''.join(P(f'M{x-6} {y}q1 9 6 12q5 -3 6 -12',W,1,1.3) for x,y in[(126,196),(146,194),(136,210),(156,212),(120,218),(142,226)]),f'translate(0 {F(0,0,-3,0,0,0)})',F(0,".7",1,0,0,0))
    def stars(p):
        o=''
        for i,(x,y,r) in enumerate(p):
            k=F(1,"1.45",".75",1,1,1) if i%2 else F(1,".75","1.45","1.1",1,1)
            o+=G(P(star(r),F('#f2cd7c','#fff4cf','#f2cd7c',*['#f2cd7c']*3) if i%2 else F('#f2cd7c','#f2cd7c','#fff4cf',*['#f2cd7c']*3)),f'translate({x} {y}) rotate({U(-25,25):.0f}) scale({k})')+P(E(x+U(8,12),y+U(6,11),1),CREAM,.85)
        return o
    s+=form('M172 142C202 162 220 204 223 238Q222 252 180 256C186 222 178 190 152 168Z',PL,stars([(196,232,6),(211,226,3.5),(186,176,4)])+L('M180 256C186 222 178 190 152 168',11,GOLD)+L('M180 248Q212 246 225 236',3,GOLD),8)
    s+=form('M74 140C40 164 16 208 14 238Q15 252 48 255Q76 258 104 257C94 222 102 190 126 168Z',PL,L('M62 186Q46 218 48 252M82 200Q74 226 78 254',1.4,o=.55)+stars([(52,188,6),(36,218,6.500),(63,215,5),(84,194,5),(84,228,6),(60,238,4.500),(28,236,3.500)])+L('M104 257C94 222 102 190 126 168',12,GOLD)+stitch('M100.500 254C91 220 99 188 123 166',INK,1)+L('M12 240Q40 252 100 250',3,GOLD),8)
    # wing and sceptre
    s+=cord('M201 232L219 156',3.5,'#c99650',1.9)+G(P('M4 -14A14 14 0 1 0 13 6A11.500 11.500 0 0 1 4 -14Z','#f5d9a0',1,2.2),'translate(221 145) rotate(8)')
    s+=form('M174 186C188 192 204 186 222 188Q222 196 214 199L220 201Q217 208 208 208L213 212Q207 218 198 216L200 221C186 224 176 208 174 186Z',W,L('M214 199q-9 2 -17 0M208 208q-8 1 -15 -2M198 216q-6 -1 -10 -5',1.2)+L('M181 197q3 5 7 1M184 205q2 3 5 1',1.4,'#9a8578'),4,2.3,False,.17)
    # ermine
    s+=form('M66 140Q50 152 54 164Q54 175 67 175Q72 186 86 182Q96 190 108 183Q122 186 134 172Q146 184 158 179Q172 184 178 174Q192 172 190 160Q190 148 176 140Z','#f3e4c8',''.join(flick(x,y,88,8,3) for x,y in[(65,160),(81,168),(99,172),(117,170),(157,167),(175,160)]),5,2.5)
    s+=form(E(136,175,9.500),GOLD,'',3,2.2,False)+P(E(136,175,5),'#9cc7b8',1,1.3)+P(E(134.500,173.500,1.4),W)
    # head
    spots=''.join(L(f'M{x-3} {y}q3 4.500 6 0',1.8,'#9a8578',.9) for x,y in[(70,92),(63,106),(72,116),(65,126),(76,138),(80,78),(92,68),(110,66),(134,70),(152,66),(134,79),(168,72)])
    s+=form('M54 110C54 70 84 48 126 48C168 48 196 72 196 108Q196 120 193 127l3 6l-7 2C178 155 154 163 126 163C98 163 74 156 62 138l-8 -1l3 -7l-6 -4l4 -4Z','#f7efdf',spots,9,so=.18)
    disc='M137 92C126 70 84 72 82 108C82 138 112 154 139 153C166 152 188 134 188 106C186 74 150 72 137 92Z'
    s+=P(disc,'#fffdf6')+L(disc,1.4,'#a88f78',1,'stroke-dasharray="26 3 9 3"')
    for x,y,r in((112,108,19),(163,106,17)): s+=''.join(flick(x+cos(rad(a))*r,y+sin(rad(a))*r,a,5.500,1,'#b5a08e',.7) for a in range(0,360,24))
    s+=wash(E(102,132,11,7),'#eda298',.55)+wash(E(173,129,9,6),'#eda298',.55)
    s+=eye(112,108,14,15,'#dccbdc','#e9ae4c',lash=-1,top=.66)+eye(163,106,12.500,14.500,'#dccbdc','#e9ae4c',lash=1,top=.66)
    s+=L('M127 130Q132 138 141 137Q150 137 154 128',1.6)+form('M132 121Q140 113 148 120Q152 131 142 141Q134 132 132 121Z','#b98a62','',3,2.2,False)+fur([(133,119)],140,'#b5a08e',.8,6)
    # acorn crown
    def acorn(x,y,k,a): return G(form('M-7 0C-8 -9 -4 -14 0 -16C4 -14 8 -9 7 0Z','#d9984e',L('M-3 -4q-1 -5 2 -8',1.4,'#f8dfaa'),0,1.9)+form('M-9 -2Q0 -5 9 -2Q9 7 0 7Q-9 7 -9 -2Z','#8d6140',L('M-8 -2l7 9M-3 -4l8 10M3 -4l6 7M8 -2l-7 9M3 -4l-8 10M-3 -4l-6 7',.8,'#e0b880'),0,1.9),f'translate({x} {y}) rotate({a}) scale({k})')
    cr=leaf(-14,-10,-100,1.1)+leaf(14,-10,-80,1.1)+leaf(-30,-2,-160,1)+leaf(30,-2,-20,1)
    cr+=form('M-32 5L-35 -19Q-24 -8 -16 -9Q-6 -12 0 -25Q6 -12 16 -9Q24 -8 35 -19L32 5Q0 13 -32 5Z',GOLD,L('M-34 -2Q0 6 34 -2',1.2)+''.join(P(E(x,6.500-abs(x)*.14,1.5),W) for x in range(-24,25,8)),4,2.5,False)+P('M0 -13l4 6l-4 6l-4 -6Z','#8f6699',1,1.2)
    s+=G(cr+acorn(-36,-22,.85,-16)+acorn(36,-22,.85,16)+acorn(0,-29,1.1,0),'translate(125 52) rotate(-2)')
    save('owl-queen',240,260,s)

def cauldron():
    I='#575364'; CU='#cf8248'
    s=''
    s+=G(form('M-40 -5H40Q45 0 40 5H-40Q-45 0 -40 -5Z','#7a4e32',L('M-34 -1h22M0 2h28',1),0,2.2),'translate(112 189) rotate(-4)')+G(form('M-34 -5H34Q39 0 34 5H-34Q-39 0 -34 -5Z','#8a5a38',L('M-24 -1h22M4 2h22',1),0,2.2),'translate(154 189) rotate(5)')
    for t in('','translate(260 0) scale(-1 1)'):
        s+=G(form('M56 144Q62 168 54 183Q43 187 45 194Q47 198 60 197.500Q72 197 74 188Q78 174 92 162Z',I,L('M53 190v6M61 190v6',1.3)+L('M76 178Q74 188 70 194',5,'#e99a4a',.55),4,3,False),t)
    band='M18 82Q130 124 242 82'
    inner=wash('M34 76Q60 70 104 80Q70 96 66 134Q30 116 34 76Z','#a0929a',.45)+wash('M20 50H240V64Q130 94 20 64Z','#2f2838',.45)
    for i in range(46):
        x,y=U(34,226),U(74,160); inner+=L(f'M{x:.0f} {y:.0f}q3 {U(1.5,3):.1f} 6 0',1,R.choice(['#9a92a2','#332d3c']),.55)
    inner+=L(band,13)+L(band,9.500,'#6f6a7c')+L('M18 79Q130 121 242 79',1.2,'#b3a8ac',.6)
    for x,y,_ in along([18,82,92.7,110,167.3,110,242,82],11): inner+=P(E(x,y,2.8),CU,1,1.1)+P(E(x-.8,y-.8,.9),'#f8d8a6')
    inner+=G(P('M-12 -9L12 -10L13 9L-11 10Z','#b47448',1,1.6)+''.join(P(E(x,y,1.2),INK) for x in(-8,9) for y in(-6,6)),'translate(187 127) rotate(-22)')
    for k in(1,-1): inner+=G(L('M10 4Q26 10 44 -2',1.5,'#b1a6ae')+''.join(G(P('M0 0Q5 -6 13 0Q5 5 0 0Z','#a096a4',.9),f'translate({x} {y}) rotate({a})') for x,y,a in[(16,6,-48),(22,7,32),(29,5,-62),(34,4,14),(42,-1,-36)]),f'translate(122 128) scale({k*.85} .85)')
    inner+=G(P('M-6 0Q-7 10 0 13Q7 10 6 0Z','#b9adb0',1,1.2)+P('M-8 1Q-8 -7 0 -7Q8 -7 8 1Z','#8b8292',1,1.2)+L('M0 -7l1 -3'),'translate(122 126)')
    inner+=f'<ellipse cx="130" cy="173" rx="62" ry="17" fill="#f29a42" filter="url(#soft)" opacity="{F(".5",".75",".58",".85")}"/>'
    s+=form('M42 50C26 66 19 86 21 104C25 148 72 170 130 170C188 170 235 148 239 104C241 86 234 66 218 50Z',I,inner,15,3.2,so=.34)
    for t in('','translate(260 0) scale(-1 1)'):
        s+=G(cord(E(20,91,13,18),5,CU,2.3)+L('M8 86Q10 76 17 73',1.6,'#f6cd96')+L('M15 108Q26 112 32 98',2,'#8f4f2c',.7)+form('M18 67Q28 61 37 67Q39 74 35 80Q26 83 18 78Q15 72 18 67Z',CU,P(E(28,72,2.2),INK),3,2.4,False),t)
    s+=form('M23 35C23 1 237 1 237 35V40C237 76 23 76 23 40Z','#6f6a7c',L('M23 35C23 69 237 69 237 35',1.2,INK,.6)+L('M29 30Q40 17 96 13.500',2.6,'#dcc7ac',.7)+L('M34 47Q52 56 92 58',2.2,'#c8b6a8',.6)+L('M168 58l3 4M176 57l3 4M112 60l2 3',1),5,3)
    for i,(x,k) in enumerate([(88,.8),(104,1.05),(156,1.05),(172,.8)]):
        v=[.7,1.15,.85,1.3]; v=v[i%4:]+v[:i%4]; l=[-10,4,11,-3]; l=l[(i*3)%4:]+l[:(i*3)%4]
        s+=G(P('M-7 0C-11 -8 -2 -11 0 -21C5 -13 11 -7 7 0Z','#ee9038',1,1.5)+P('M-3 0Q-5 -5 0 -11Q5 -4 3 0Z','#fde3a2'),f'translate({x} 188) skewX({F(*l)}) scale({k} {F(*[round(q*k,2) for q in v])})')
    for i,(x,y,r) in enumerate([(84,193,6),(97,191,8),(149,192,7.5),(176,193,6),(163,191,8),(111,192,7.5)]):
        c=['#c9602e','#f09a3e','#dd7632','#fbc062']; c=c[i%4:]+c[:i%4]
        s+=G(P(f'M{-r} 1Q{-r} -5 -1 -5.500Q{r} -6 {r} 0Q{r} 4.500 0 4.500Q{-r} 5 {-r} 1Z',F(*c),1,1.8)+L('M-3 -2l3 2l3 -2M0 0v2',1.1,'#ffe9b4',.9),f'translate({x} {y})')
    s+=form('M114 160Q130 154 146 160Q138 172 138 184Q146 188 144 195Q142 198 130 198Q118 198 116 195Q114 188 122 184Q122 172 114 160Z','#625d70',L('M125 191v6M135 191v6',1.3)+P(E(130,165,2.6),CU,1,1.1),4,2.8,False)
    save('cauldron',260,200,s,0,f'<ellipse cx="130" cy="35" rx="96" ry="19" fill="none" stroke="{INK}" stroke-width="2.4"/><ellipse cx="130" cy="35" rx="95" ry="18" fill="#2f2933"/>')

def flame():
    tips=[(11,4.500),(18,2.500),(25,4.500),(18.500,8)]
    d=F(*[f'M18 33.500C10 33.500 5 29 5 23Q5 18 {7.500+(x-18)*.15} {y*.4+11}Q9 17 11.500 17C{12+(x-18)*.1} 12 {x+1.500} {y+6} {x} {y}C{x+6} {y+2} {25+(x-18)*.3} 12 25.500 17Q27.500 16 {28.500+(x-18)*.15} {y*.4+12}Q31 19 31 23C31 29 26 33.500 18 33.500Z' for x,y in tips])
    core=lambda w,k:F(*[f'M18 31C{18-w} 31 {17-w} 25 {18-w*.5} 22Q{17+(x-18)*.3} 19.500 {18+(x-18)*.4} {y*.6+k}Q{18+w} 21 {18+w*.9} 26Q{18+w*.8} 31 18 31Z' for x,y in tips])
    s=P(d,'#ec8630')+P('M30 22Q30 33 17 33Q27 29 27 20Z','#b9502a',.55)+P(core(8.500,9),'#f7b551')+P(core(5,15.500),'#fff3cd')+L(d,2.4)
    save('flame',36,36,'',0,s)
for f in(hedgehog,rabbit,toad,owl,cauldron,flame): f()
