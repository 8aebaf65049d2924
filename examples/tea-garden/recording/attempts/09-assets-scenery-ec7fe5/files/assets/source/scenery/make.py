# Draws the scenery. Run: python3 make.py
import math,re,os,random
from math import sin,cos,pi,hypot,exp,dist
R=random.Random(2);U=R.uniform
K='#1f1d1a';PAP='#faf6ea';RED='#b5402f';BG='#ece4d0'
def n(v): return ('%.1f'%v).replace('.0','')
def pts(d,step=3):
    if not isinstance(d,str): return d
    for c,a in re.findall(r'([MLQC])([^MLQC]*)',d):
        v=[float(x) for x in re.findall(r'-?[\d.]+',a)];q=list(zip(v[::2],v[1::2]))
        if c=='M': o=[q[0]];continue
        q=[o[-1]]+q;m=max(4,int(sum(dist(a,b) for a,b in zip(q,q[1:]))/step))
        for i in range(1,m+1):
            r=q;t=i/m
            while len(r)>1:r=[(a[0]+(b[0]-a[0])*t,a[1]+(b[1]-a[1])*t) for a,b in zip(r,r[1:])]
            o.append(r[0])
    return o
def D(p): return p if isinstance(p,str) else 'M'+' '.join(n(x)+' '+n(y) for x,y in p)
def op(o): return '' if o==1 else f' fill-opacity="{o:.2f}"'
def F(d,c,o=1): return f'<path d="{D(d)}Z" fill="{c}"{op(o)}/>\n'
def B(d,w,c=K,o=1,pk=.4,e=.08):
    "A brush stroke: a filled path, widest at pk."
    p=pts(d);L=[0];l=[];r=[]
    for a,b in zip(p,p[1:]):L.append(L[-1]+dist(a,b))
    for i,(x,y) in enumerate(p):
        t=L[i]/L[-1];u=t/pk if t<pk else (1-t)/(1-pk)
        h=w/2*(e+(1-e)*max(0,sin(u*pi/2))**.9)*(1+.16*sin(L[i]*.23+p[0][0]))
        a=p[max(i-1,0)];b=p[min(i+1,len(p)-1)];dx=b[0]-a[0];dy=b[1]-a[1];m=hypot(dx,dy) or 1
        l.append((x-dy/m*h,y+dx/m*h));r.append((x+dy/m*h,y-dx/m*h))
    return F(l+r[::-1],c,o)
def E(x,y,a,b,c=K,o=1): return f'<ellipse cx="{n(x)}" cy="{n(y)}" rx="{n(a)}" ry="{n(b)}" fill="{c}"{op(o)}/>\n'
def G(t,s): return f'<g transform="{t}">\n{s}</g>\n'
def X(f,s): return f'<g filter="url(#{f})">\n{s}</g>\n'
def O(o,s): return f'<g opacity="{o}">\n{s}</g>\n'
def T(p,w,c,o=1): return f'<path d="{D(p)}" fill="none" stroke="{c}" stroke-width="{w}" stroke-opacity="{o}" stroke-linejoin="round"/>\n'
ids=[0]
def clip(d,s):
    ids[0]+=1;return f'<clipPath id="c{ids[0]}"><path d="{D(d)}Z"/></clipPath><g clip-path="url(#c{ids[0]})">{s}</g>\n'
def use(i,x,y,k=1,fl=1): return f'<use href="#{i}" transform="translate({n(x)} {n(y)}) scale({k*fl:.2f} {k:.2f})"/>\n'
def sh(p,dx,dy): return [(x+dx,y+dy) for x,y in p]
def broken(p,w,o,a=8,b=20,c=K):
    s='';i=0
    while i<len(p)-3:
        m=R.randint(a,b);s+=B(p[i:i+m],w*U(.6,1.25),c,o*U(.7,1),U(.25,.7),.15);i+=m+R.randint(-3,0)
    return s
def filters(w,h):
    r=f'filterUnits="userSpaceOnUse" x="0" y="0" width="{w}" height="{h}" color-interpolation-filters="sRGB"'
    dm=lambda f,s:f'<feTurbulence type="fractalNoise" baseFrequency="{f}" numOctaves="3"/><feDisplacementMap in="SourceGraphic" scale="{s}" xChannelSelector="R" yChannelSelector="G"/>'
    return f'''<filter id="wash" {r}>{dm('.035 .06',11)}<feGaussianBlur stdDeviation=".9"/></filter>
<filter id="hand" {r}>{dm('.12',2.6)}</filter>
<filter id="fog" {r}><feGaussianBlur stdDeviation="18 9"/></filter><filter id="soft" {r}><feGaussianBlur stdDeviation="6"/></filter>
<filter id="dry" {r}><feTurbulence type="fractalNoise" baseFrequency=".12 .55" numOctaves="2"/><feColorMatrix values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 5 0 0 0 -1.55"/><feComposite in="SourceGraphic" operator="in"/></filter>
<filter id="grain" {r}><feTurbulence type="fractalNoise" baseFrequency=".7" numOctaves="2"/><feColorMatrix values="0 0 0 0 .4 0 0 0 0 .32 0 0 0 0 .2 0 0 0 .2 -.07"/></filter>
<filter id="ink" {r}><feTurbulence type="fractalNoise" baseFrequency=".55 .9" numOctaves="2" seed="7"/><feColorMatrix values="0 0 0 0 .98 0 0 0 0 .96 0 0 0 0 .9 .8 0 0 0 -.42"/><feComposite in2="SourceGraphic" operator="atop" result="art"/><feGaussianBlur in="SourceAlpha" stdDeviation="1.05"/><feColorMatrix values="0 0 0 0 .98 0 0 0 0 .965 0 0 0 0 .918 0 0 0 14 -.35" result="rim"/><feMerge><feMergeNode in="rim"/><feMergeNode in="art"/></feMerge></filter>'''
def pavilion():
    s=F('M-25 0L-21 -6L21 -6L26 0','#cfc6ae')+B('M-27 0L28 0',2)+B('M-22 -6L22 -6',1.3)+F('M-17 -6L-17 -27L17 -27L17 -6','#f0e6cc')
    for x in(-17,-7,8,17): s+=B(f'M{x} -28L{x} -5',2.4 if abs(x)>9 else 1.4,'#4a2e1a',e=.7)
    s+=B('M-17 -13L-7 -13',1.2)+B('M8 -13L17 -13',1.2)+B('M-5 -10L6 -10',1.6)+E(.5,-13,2.6,2.2,'#7a4326')
    s+=F('M-32 -27Q-12 -33 0 -50Q12 -33 32 -27Q0 -20 -32 -27','#d9b262')+B('M-30 -27Q0 -22 30 -27',5,'#9c6433',.6)
    for x in range(-24,25,5): s+=B(f'M{x*.12} -45Q{x*.4} -33 {x} -23.5',1,'#53381e',.7,.7)
    return s+B('M1 -51Q-12 -33 -34 -27',2.8)+B('M-1 -51Q12 -33 34 -27',2.4)+B('M-33 -27Q0 -20 33 -27',1.7)+E(0,-51,2.2,2.4)
def props():
    s='<linearGradient id="mt" x2="0" y2="1"><stop stop-color="#414b4c"/><stop offset=".45" stop-color="#56625f" stop-opacity=".55"/><stop offset="1" stop-color="#6b746c" stop-opacity="0"/></linearGradient>'
    for i in range(4):
        b=F(f'M-11 2C-13 -8 -5 {-11-i%2} 0 -10C7 -12 13 -6 11 2Q0 5 -11 2',['#8fae7e','#9db786','#84a67f','#a3b680'][i],.62)+B('M-11 1Q0 5 11 1',3.4,'#3c5545',.26)+B('M-11 0C-12 -9 -3 -12 4 -10',1.2,K,.3)
        for j in range(8): b+=E(U(-8,8),U(-8,1),U(1,2.3),U(.7,1.2),'#2c4234',U(.18,.38))
        s+=f'<g id="b{i}">{b}</g>'
    p=B('M0 0C-7 -22 9 -36 1 -56Q-3 -68 4 -82',6.5,'#4b4238',pk=.05,e=.25)
    for x,y,w in((4,-82,17),(-15,-68,19),(19,-60,21),(-19,-46,19),(24,-38,17)):
        p+=B(f'M1 {y+11}Q{x*.5} {y+2} {x} {y+3}',2,K)+E(x,y-1,w,5.5,'#5d7c68',.5)
        for j in range(5):
            cx=x+(j-2)*w*.38;cy=y+U(-1,2)+abs(j-2)
            p+=f'<path d="'+''.join(f'M{n(cx)} {n(cy)}l{n(8*cos(a))} {n(-7*sin(a))}' for a in(.15,.6,1.05,1.55,2.05,2.5,3))+f'" stroke="{K}" stroke-width=".75"/>'
    s+=f'<g id="pine">{p}</g><g id="pav">{pavilion()}</g>'
    r='M-26 0Q-28 -14 -17 -20L-9 -31Q4 -34 11 -23Q25 -19 27 0'
    s+='<g id="rock">'+F(r,'#d5d2bf')+B('M-9 -29Q-13 -12 -22 -1',9,K,.13)+B('M11 -21Q7 -10 12 0',8,K,.14)+broken(pts(r),2.6,.45,8,14)+B('M-7 -28Q-4 -15 -10 -4',1.4,K,.35)+B('M11 -22Q4 -12 6 -2',1.6,K,.38)+E(-12,-28,3,1.5,K,.4)+E(14,-23,2.5,1.4,K,.4)+'</g>'
    return s+'<g id="gr">'+''.join(B(f'M{x*.3} 0Q{x*.4} {-h*.6} {x} {-h}',1.2,'#35463a',.4,.2) for x,h in((-6,7),(-2,11),(3,10),(7,6)))+'</g>'
def paper():
    s=f'<rect width="1280" height="720" fill="{BG}"/>'+X('fog',''.join(E(U(0,1280),U(0,720),U(60,200),U(30,80),R.choice(('#f5eedc','#e4d9c0')),.45) for i in range(26)))
    return s
def fibres():
    s=''
    for c,o in(('#8a7650',.11),('#fffaf0',.4)):
        s+='<path d="'+''.join(f'M{U(0,1280):.0f} {U(0,720):.0f}q{U(-8,8):.0f} {U(-6,6):.0f} {U(-17,17):.0f} {U(-10,10):.0f}' for i in range(260))+f'" fill="none" stroke="{c}" stroke-opacity="{o}" stroke-width=".6"/>'
    return s+'<rect width="1280" height="720" filter="url(#grain)"/>'
def peak(x,y,w,h,o,dots=0):
    ph=U(0,6);sk=U(-.25,.25);p=[]
    for i in range(41):
        t=i/20-1;p.append((x+t*w,y+h*(1-exp(-(t*(1.9+sk*(1 if t>0 else -1)))**2))+h*.045*sin(t*11+ph)+h*.02*sin(t*25+ph*2)))
    s=F(p,BG,.55 if dots else 0)+F(p,'url(#mt)',o)
    if dots:
        for j in range(3):
            i=R.randint(14,26);a,b=p[i];g=1 if i>20 else -1;s+=B(pts(f'M{a} {b+3}Q{a-g*w*.1} {b+h*.3} {a+g*w*.18} {b+h*.62}',12),U(7,15),K,o*.2)
        for j in range(dots):
            a,b=p[min(34,max(6,int(R.gauss(20,6))))];d=abs(R.gauss(0,h*.15));s+=E(a+U(-5,5),b+d+2,U(3,8),U(1.3,2.6),'#2b3433',o*U(.2,.55)*max(.2,1-d/h*2))
    return s
def fog(*a): return X('fog',''.join(E(x,y,w,h,'#f3eddd',.92) for x,y,w,h in a))
def birds(*a): return ''.join(B(f'M{x-7*k} {y-3*k}Q{x-3*k} {y-4*k} {x} {y}',1.6,K,.45)+B(f'M{x} {y}Q{x+3*k} {y-5*k} {x+8*k} {y-5*k}',1.6,K,.45) for x,y,k in a)
def bush(x,y,k): return use(f'b{R.randrange(4)}',x,y,k,R.choice((1,-1)))
WAY=[(-40,570),(1020,570),(1080,530),(1080,450),(1020,410),(300,410),(240,370),(240,290),(300,250),(800,250),(860,210),(860,160)]
PLOTS=[(200,490),(400,490),(600,490),(800,490),(990,490),(1170,490),(150,330),(330,330),(540,330),(750,330),(960,320),(660,170)]
def play():
    way=pts('M'+'L'.join('%d %d'%p for p in WAY),5)
    dw=lambda p:min(dist(p,q) for q in way);dp=lambda p:min(dist(p,q) for q in PLOTS)
    s=paper()+X('wash',peak(330,112,190,130,.13)+peak(530,104,150,110,.11)+peak(1075,70,140,170,.16)+peak(1270,56,130,190,.17)+peak(30,110,130,150,.15))
    s+=X('wash',peak(140,124,150,170,.36,90)+peak(400,140,130,90,.25,45)+peak(1185,104,135,220,.4,120))+fog((250,205,170,14),(1130,235,110,16))
    s+=X('wash',peak(15,190,110,170,.38,60)+peak(1268,205,115,190,.42,80)+peak(1110,196,70,110,.25,30))+fog((40,305,110,20),(1230,355,120,20),(500,168,80,12))+birds((640,52,1),(668,38,.8),(690,58,.7))
    rid=pts('M-20 410Q22 392 38 338Q52 284 104 266Q150 258 186 228Q232 200 300 200Q390 186 470 190Q540 184 566 146Q590 108 650 106Q706 104 738 84Q790 60 870 64Q960 62 996 104Q1022 134 1028 178Q1036 226 1074 250Q1116 268 1132 316Q1150 366 1204 384Q1256 392 1300 430',7)
    rid=[(x+U(-1,1),y+U(-1.3,1.3)) for x,y in rid];hill=rid+[(1300,740),(-20,740)]
    top=lambda x:min(rid,key=lambda p:abs(p[0]-x))[1]
    s+=F(hill,'#e9e3cc')
    wash='';line='';bs=''
    for j,y0 in enumerate((122,158,196,300,332,366,462,494,526,620,656,694)):
        band=j//3;p=[(x,y0+[9,9,9,7][band]*sin(x/62+band*1.9+j*.35)+3.5*sin(x/27+j*1.3)-(max(0,x-1000)/280)**2*24) for x in range(-20,1310,8)]
        wash+=F(p+sh(p,0,-24)[::-1],['#a9bb94','#c3c79a','#9fb896'][j%3],.4)+broken(sh(p,0,6),13,.25,10,24)
        line+=broken(p,3.2,.45)
        for x,y in p:
            if R.random()<.6: line+=B([(x,y+2),(x-1,y+6),(x-U(1,4),y+U(8,13))],U(1,2.2),K,U(.12,.28))
        for i,(x,y) in enumerate(p):
            q=(x,y-8)
            if i%2==0 and y>top(x)+22 and dw(q)>35 and dp(q)>60 and sin(x/83+j*2.1)>-.72 and not(735<x<985 and y<196): bs+=bush(x+U(-2,2),y-4,U(.76,.95)+y/3200)
    for a,b,y in((300,800,275),(300,1020,435),(0,1020,595)):
        wash+=B([(x,y+5) for x in range(a-20,b+30,20)],15,K,.15,e=.6)
        for row in(0,1):
            x=a+row*8
            while x<b:
                w=U(11,24);Y=y+1+row*7
                if R.random()<.85-row*.35: line+=B([(x,Y),(x+1,Y+5),(x+w*.5,Y+7+U(-1,1)),(x+w-2,Y+5.5),(x+w-1,Y+1)],1.5,K,.3)
                x+=w
    for x,y in rid[::2]:
        if not 700<x<990:
            g=1 if x>860 else -1;l=U(16,44);line+=B(pts(f'M{x-g*3} {y+4}Q{x-g*8} {y+l*.5} {x-g*U(0,8)} {y+l}',8),U(1,3),K,U(.1,.28))
    for x,y in rid[::5]:
        g=1 if x>860 else -1;l=U(30,75)
        wash+=B(pts(f'M{x} {y}Q{x-g*14} {y+l*.4} {x-g*U(0,16)} {y+l}',10),U(10,24),K,U(.08,.19),.2)
        for k in range(4): line+=E(x+U(-16,16),y+U(3,20),U(2,5.5),U(1,2.2),K,U(.15,.4))
    for a,b,y in((290,860,280),(20,1030,440),(0,1100,600),(270,1010,380),(0,1010,540)): wash+=broken([(x,y+U(-2,2)) for x in range(a,b,10)],18 if y in(280,440,600) else 9,.15,7,16)
    s+='<mask id="m" maskUnits="userSpaceOnUse" x="0" y="0" width="1280" height="720"><rect width="1280" height="720" fill="#fff"/>'+X('soft',''.join(E(x,y,58,52,'#000') for x,y in PLOTS)+E(860,130,135,62,'#000'))+'</mask>'
    s+=clip(hill,X('soft',T(rid,34,'#4d5f50',.25)+''.join(E(x,y,60,48,'#d9dabe',.55) for x,y in PLOTS)+E(860,135,135,55,'#d5d9b8',.7))+'<g mask="url(#m)">'+X('wash',wash)+X('hand',line)+'</g>')+X('dry',broken(rid,4.6,.45))+X('hand',bs)
    s+=X('hand',T(WAY,48,'#dfcaa2'));tex='';edge='';steps=''
    for i in range(150):
        x,y=R.choice(way);tex+=E(x,y+U(-20,20),U(12,45),U(2,6),R.choice(('#bfa170','#f0e4c6')),.3)
    s+='<mask id="w" maskUnits="userSpaceOnUse" x="0" y="0" width="1280" height="720">'+T(WAY,48,'#fff')+'</mask><g mask="url(#w)">'+X('wash',tex)+'</g>'
    for g in(1,-1):
        e=[]
        for i,(x,y) in enumerate(way):
            a=way[max(0,i-2)];b=way[min(len(way)-1,i+2)];m=dist(a,b);q=(x-g*24*(b[1]-a[1])/m,y+g*24*(b[0]-a[0])/m)
            if dw(q)>23.2: e.append((q[0],q[1]+U(-.5,.5)))
        edge+=broken(e,5.2,.47,12,30)
    for i in range(3,len(way)-3,3):
        a=way[i-3];b=way[i+3];x,y=way[i]
        if abs(a[1]-b[1])>6:
            m=dist(a,b);u=(b[0]-a[0])/m;v=(b[1]-a[1])/m;p=[(x-v*t+U(-.5,.5),y+u*t+U(-.5,.5)) for t in(-21,-12,0,12,21)]
            steps+=B(sh(p,-u*3,-v*3),6,'#77705e',.2,e=.6)+B(p,1.9,K,.38,e=.3)
    for i in range(130):
        x,y=R.choice(way);steps+=E(x+U(-8,8),y+U(-17,17),U(.8,2.4),U(.6,1.2),'#7a5a30',.22)
    s+=X('dry',edge)+steps
    for i in range(420):
        q=(U(0,1280),U(180,715))
        if q[1]>top(q[0])+8 and 27<dw(q)<40 and dp(q)>56: s+=use('gr',*q,U(.6,1))
    s+=O(.5,use('pine',66,296,.95,-1)+use('pine',112,262,.7)+use('pine',1078,256,1.1)+use('pine',1120,292,.75)+use('pine',1240,402,1.05,-1)+use('pine',540,178,.6,-1)+use('pine',505,188,.45)+use('pine',22,392,.7))
    for a in((1092,280,.95),(1126,312,.7),(48,352,.8),(1252,420,.9),(1222,410,.55),(200,228,.55),(1020,196,.6),(1246,604,1.1),(1208,612,.6)): s+=use('rock',*a)
    return s+fog((10,428,70,10),(1290,455,50,10))+fibres()
def title():
    s=paper()+X('hand',E(1170,110,40,40,'#cf6a4e',.5)+E(1170,110,36,36,'#d98560',.15))
    s+=X('wash',peak(790,170,130,200,.15)+peak(1260,135,150,230,.2)+peak(1120,150,110,170,.16)+peak(640,350,190,110,.07)+peak(70,390,200,130,.08)+peak(230,425,170,80,.05))
    s+=X('wash',peak(858,140,125,250,.36,110)+peak(1215,196,140,240,.42,130))+fog((780,305,120,17),(1240,318,110,15),(1150,150,80,6))+X('wash',peak(752,318,85,150,.3,50)+peak(1280,310,90,160,.38,50))
    N=11;body='';tiers=[]
    for j in range(N):
        t=j/(N-1);cx=990+16*sin(j*.95)*min(1,j/2)+t*14;w=62+226*t**1.08+9*sin(j*2.2);y=150+t*300;h=17+t*26;ph=j*.55
        fr=[(cx-w*cos(a),y+h*sin(a)+sin(a)*((3+t*8)*sin(a*5+ph)+2*sin(a*13+j))) for a in(i*pi/60 for i in range(61))]
        back=[(cx+w*cos(a),y-(h*.95)*sin(a)) for a in(i*pi/20 for i in range(21))];tiers.append((t,cx,w,y,h,fr,back))
    for j,(t,cx,w,y,h,fr,back) in list(enumerate(tiers))[::-1]:
        lo=[(x+(x-cx)/w*5,Y+15+3*sin(x/17+j)) for x,Y in fr]
        body+=F(fr+lo[::-1],'#c6c2ab')+broken(sh(fr,0,5),9,.2,8,18)
        for x,Y in fr:
            for k in range(1+(j>4)):
                a=x+U(-5,5);body+=B([(a,Y+2),(a+U(-1,1),Y+7),(a+(x-cx)/w*5+U(-2,2),Y+U(10,17))],U(.9,2.4),K,U(.12,.36))
        body+=F(fr+back,['#d0d5b3','#e0dcbd','#c5cfb0'][j%3])+broken(fr,2.8,.55,7,16)+B(back[:6],1.6,K,.35)+B(back[-6:],1.6,K,.35)
        for row in((1,0) if j in(0,) else(0,)):
            last=None
            for x,Y in pts('M'+'L'.join(f'{a:.1f} {b:.1f}' for a,b in fr[1:-1])):
                if(last is None or dist(last,(x,Y))>11+t*5)and sin(x/41+j*2.4)>-.8: last=(x,Y);body+=bush(x-(x-cx)*row*.2,Y-3-row*9,U(.56,.7)+t*.3)
    s+=X('hand',body)+X('wash',''.join(broken(sh(fr[:18],4,8),15,.17,6,12)+broken(sh(fr[-20:],-4,8),16,.2,6,12) for *_,fr,back in tiers))
    p=pts('M930 505C960 470 1120 470 1112 432C1104 396 900 410 904 358C908 318 1068 326 1062 282C1058 250 948 252 952 216C955 192 996 192 992 156',4)
    l=[];r=[];st=''
    for i,(x,y) in enumerate(p):
        a=p[max(0,i-1)];b=p[min(len(p)-1,i+1)];m=dist(a,b);h=9.5-5.5*i/len(p);u=(b[1]-a[1])/m*h*1.3;v=(b[0]-a[0])/m*h*.85;l.append((x-u,y+v));r.append((x+u,y-v))
        if i%2: st+=T([l[-1],r[-1]],.8,K,.25)
    s+=F(l+r[::-1],'#e3cb9e')+st+broken(l,1.9,.48)+broken(r,1.6,.42)
    s+=O(.7,use('pine',1038,150,.72)+use('pine',940,152,.48,-1))+O(.88,use('pav',990,150,.92))
    s+=O(.62,use('pine',828,338,.9,-1)+use('pine',1182,338,.85)+use('pine',1212,372,.62)+use('pine',752,440,1,-1)+use('pine',1250,458,1.1))
    for a in((836,350,.75),(1188,350,.7),(764,456,1),(1240,474,1.1),(1206,482,.6),(895,250,.55)): s+=use('rock',*a)
    s+=X('fog',E(1000,535,390,46,BG)+E(1030,518,360,34,BG)+E(1280,500,90,24,BG)+E(730,482,90,22,BG))+fog((820,388,105,11),(1150,268,95,11),(860,262,60,8),(1220,410,70,7),(880,497,150,10),(1190,500,120,10))+birds((742,122,1.2),(776,98,1),(800,126,.8),(716,92,.7))
    s+=X('dry',''.join(B(pts(f'M{x} {y}Q{x+w/2} {y-3} {x+w} {y}',12),2.4,K,.13) for x,y,w in((770,592,120),(930,592,120),(1090,592,120),(20,672,130),(60,690,190))))
    br='';lv=''
    for d,w in(('M-10 22Q50 30 92 52Q150 58 196 50Q250 44 312 56',8),('M50 33Q78 84 92 126Q100 166 128 204',5),('M92 52Q130 84 166 122',3.6),('M-6 60Q24 110 26 168',4),('M150 56Q180 26 226 14',3)): br+=B(d,w,K,.92,.08,.2)
    for x,y,a,k,c in((312,56,-8,.95,1),(284,51,32,.85,0),(262,49,-42,.8,2),(222,48,42,.95,2),(190,51,70,.85,0),(226,14,4,.9,0),(196,25,-48,.6,1),(166,122,62,1,1),(146,101,10,.9,0),(128,84,96,.85,2),(128,204,62,1,2),(112,180,8,.95,0),(102,162,116,1,1),(86,108,136,1,0),(26,168,84,1.1,0),(22,132,48,.8,2),(14,100,118,.8,1),(70,41,-34,1,0),(116,55,-38,.85,2),(24,28,62,1,1)):
        lv+=G(f'translate({x} {y}) rotate({a}) scale({k})',F('M0 0C10 -14 34 -14 54 1C36 12 12 13 0 0',['#262823','#3f7a58','#666d60'][c],[.85,.8,.62][c])+B('M3 1Q24 12 50 2',7,K,.22)+B('M-3 0Q24 -3 52 1',1.7,K,.9)+''.join(B(f'M{u} -1L{u+8} {g*7-1}',1,K,.75) for u in(9,19,29) for g in(1,-1)))
    for x,y,k in((94,56,1.05),(92,134,.85)):
        f=''.join(G(f'rotate({a*72+15})',F('M0 0C-15 -8 -9 -20 0 -18C9 -20 15 -8 0 0',PAP)+B('M-6 -5C-14 -12 -7 -20 0 -18C8 -20 13 -11 6 -5',1.3,K,.65)) for a in range(5))+E(0,0,5.5,5.5,'#dcae35')+''.join(E(6*cos(a*.7),6*sin(a*.7),1,1,'#7a4d18') for a in range(9))
        lv+=G(f'translate({x} {y}) scale({k})',f)
    return s+X('hand',br+lv)+fibres()
def garden():
    gr='M8 98Q4 58 44 46Q130 26 216 46Q256 58 252 98Q250 126 200 131L60 131Q10 126 8 98'
    s=F(gr,'#c3cf9c')+clip(gr,X('wash',B('M8 104Q130 160 252 104',26,'#6f8f5e',.5)+E(130,60,90,14,'#e0dcae',.8)))+broken(pts(gr),2.6,.9,14,28)
    s+=F('M120 60L140 60Q144 100 153 136L107 136Q116 100 120 60','#dfc79b')+''.join(B(f'M{130-w} {y}Q130 {y+2} {130+w} {y}',1.4,K,.4) for y,w in((72,9),(82,10),(93,12),(105,14),(118,17),(130,19)))
    s+=G('translate(130 62) scale(1.2 1.08)',pavilion())+B('M196 62L197 8',2.6,e=.6)+E(197,7,2,2)
    fl=[]
    for f in range(4):
        e=lambda y,g:[(198+i*4,y+g*i+3.2*sin(i*.7-f*pi/2)*min(1,i/3)) for i in range(10)];a=e(10,.9);b=e(31,-1.3)
        fl.append((F(a+b[::-1],'#c4432c')+B(e(26,-.8),5,'#7a1c1c',.45)+B(a,1.6)+B(b,1.5)).replace('\n',''))
    s+='[['+'|'.join(fl)+']]\n'
    for row,(y,xs) in enumerate(((64,(38,60,82)),(86,(27,50,73,96)),(109,(26,48,70,91)))):
        for g in(0,1):
            for x in xs:
                d='M-14 4C-17 -7 -9 -13 -3 -12C3 -16 17 -10 14 4Q0 10 -14 4'
                b=F(d,R.choice(('#3f8a5f','#4a9863','#48915a')))+E(U(-2,2),-6,9,4.5,'#9cc672',.5)+B('M-14 2Q0 9 14 2',7,'#173d2e',.55)+B('M-14 4C-17 -7 -9 -13 -2 -12.4',2.1)+B('M-4 -12C3 -16 17 -10 14 4',1.7)+B('M-12 5Q0 9 13 4.5',1.4)
                for i in range(8):
                    u=U(-10,9);v=U(-8,3);b+=B([(u,v),(u+1.2,v-1.6),(u+U(1,4),v-3.4)],2.1,R.choice(('#173d2e','#173d2e','#c4dc92')),.7)
                a=[-14,0,14,0];k=R.randrange(4);a=a[k:]+a[:k]
                b+=G(f'translate({U(-5,5):.1f} -11) rotate([[{"|".join(map(str,a))}]])',B('M0 1Q-1 -3 -5 -6',3.2,'#a9d06e')+B('M0 1Q1 -4 4 -7',3.2,'#bcdc80')+B('M0 2Q1 -3 4 -7',.8)+B('M0 1Q-1 -3 -5 -6',.7))
                s+=G(f'translate({260-x if g else x} {y-((130-x)/105)**2*(5 if row==2 else -3):.1f}) scale({.88+row*.05+U(-.04,.04):.2f})',b)
    for g in(0,1):
        t='';Y=lambda x:134-((106-x)/96)**2.6*19
        for x in range(12,102,8): d=[(x,Y(x)),(x,Y(x)-7),(x+U(-1,1),Y(x)-U(13,17))];t+=B(d,3.8,e=.7)+B(d,1.9,'#d9b262',e=.7)
        for h in(4,10): t+=B([(x,Y(x)-h) for x in range(9,106,6)],1.6,'#4a2e1a',e=.5)
        t+=B('M104 136L104 110',5.2,e=.8)+B('M104 135L104 111.5',2.6,'#d9b262',e=.8)+B('M101 122L107 122',1.3)+B('M101 114L107 114',1.8,RED,e=.6)
        s+=G('translate(260 0) scale(-1 1)',t) if g else t
    return X('ink',s)+F('M108 132L152 132L152.5 139L107.5 139','#dfcaa2')
def plot():
    d='M6 30C6 3 78 3 78 30C78 57 6 57 6 30'
    s=F('M6 31C6 62 78 62 78 31','#c8b48c')+F(d,'#f5eedc')+B('M10 35C20 52 64 52 74 35',5,'#d8bd8c',.45)
    for x in range(14,74,7): y=30+20.5*math.sqrt(1-((x-42)/36)**2);s+=B([(x,y),(x-.3,y+2),(x-1,y+4.5)],1.3,K,.5)
    s+=X('dry',B('M52 10.5C20 6 2 20 6.5 34Q12 48 38 50.4',3.8,K,.9)+B('M48 10C74 12 82 26 76 38Q68 50 35 50.4',3.4,K,.9)+B('M10 43Q22 55 46 54.4Q64 53 74 43',1.6,K,.65))
    s+=B('M30 30.5Q42 28.6 54 29.6',4.6,'#77766e',.75,.3,.25)+B('M42 20Q42.8 30 41.7 40',4.6,'#77766e',.75,.3,.25)
    for x,y in((11,47),(72,20)):
        for a,h,c in((-6,8,'#2c5a44'),(-2,13,'#3f8a5f'),(3,12,'#2c5a44'),(7,7,'#3f8a5f')): s+=B(f'M{x+a*.2} {y}Q{x+a*.3} {y-h*.6} {x+a} {y-h}',2.2,c,pk=.25)
    return X('ink',s)
def mist():
    s='<radialGradient id="g"><stop stop-color="#faf6ea" stop-opacity=".8"/><stop offset=".5" stop-color="#faf6ea" stop-opacity=".55"/><stop offset="1" stop-color="#faf6ea" stop-opacity="0"/></radialGradient>'
    s+=X('wash',''.join(E(*a,'url(#g)') for a in((260,58,245,32),(175,46,115,34),(340,64,135,34),(275,38,80,26))))
    for d in('M60 60Q110 62 140 52C128 34 164 26 176 40C182 50 164 54 162 46','M184 38Q214 22 244 36Q290 28 330 42Q370 48 410 46','M150 74Q230 64 290 74Q320 78 340 70C334 54 366 50 372 62C374 70 360 72 359 65','M376 72Q420 76 468 62'): s+=B(d,2,'#5c5b55',.17)
    return s
for k,fn,w,h in(('title-backdrop',title,1280,720),('play-backdrop',play,1280,720),('garden',garden,260,140),('plot',plot,84,60),('mist',mist,520,110)):
    R.seed(k);d=filters(w,h)+(props() if w>1000 else '')
    open(os.path.join(os.path.dirname(os.path.abspath(__file__)),k+'.svg'),'w').write(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {w} {h}">\n<defs>{d}</defs>\n{fn()}</svg>\n')
