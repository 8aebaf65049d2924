# Draws the pests and items. Run: python3 make.py
import random
import math,re,os
from math import sin,cos,pi,radians,hypot
K='#1f1d1a';PAP='#faf6ea';RED='#b5402f'
def n(v): return ('%.1f'%v).replace('.0','')
def pts(d,step=1.6):
    o=[]
    for c,a in re.findall(r'([MLQC])([^MLQC]*)',d):
        v=[float(x) for x in re.findall(r'-?[\d.]+',a)];q=list(zip(v[::2],v[1::2]))
        if c=='M': o=[q[0]];continue
        q=[o[-1]]+q;m=max(5,int(sum(math.dist(a,b) for a,b in zip(q,q[1:]))/step))
        for i in range(1,m+1):
            r=q;t=i/m
            while len(r)>1:r=[(a[0]+(b[0]-a[0])*t,a[1]+(b[1]-a[1])*t) for a,b in zip(r,r[1:])]
            o.append(r[0])
    return o
def op(o): return '' if o==1 else f' opacity="{o}"'
def B(d,w,c=K,o=1,pk=.4,e=.08):
    "A brush stroke: a filled path, widest at pk."
    p=pts(d);L=[0]
    for a,b in zip(p,p[1:]):L.append(L[-1]+math.dist(a,b))
    l=[];r=[]
    for i,(x,y) in enumerate(p):
        t=L[i]/L[-1];u=t/pk if t<pk else (1-t)/(1-pk)
        h=w/2*(e+(1-e)*max(0,sin(u*pi/2))**.9)*(1+.13*sin(L[i]*.55+p[0][0]))
        a=p[max(i-1,0)];b=p[min(i+1,len(p)-1)];dx=b[0]-a[0];dy=b[1]-a[1];m=hypot(dx,dy) or 1
        l.append((x-dy/m*h,y+dx/m*h));r.append((x+dy/m*h,y-dx/m*h))
    return '<path d="M'+' '.join(n(x)+' '+n(y) for x,y in l+r[::-1])+f'Z" fill="{c}"{op(o)}/>\n'
def F(d,c,o=1): return f'<path d="{d}Z" fill="{c}"{op(o)}/>\n'
def E(x,y,a,b,c=K,o=1,r=0): return f'<ellipse cx="{n(x)}" cy="{n(y)}" rx="{n(a)}" ry="{n(b)}" fill="{c}"{op(o)}'+(f' transform="rotate({r} {n(x)} {n(y)})"' if r else '')+'/>\n'
def G(t,s): return f'<g transform="{t}">\n{s}</g>\n'
def wet(s): return f'<g filter="url(#wet)">\n{s}</g>\n'
def W(i,d,c,s): return f'<clipPath id="{i}"><path d="{d}Z"/></clipPath>\n'+F(d,c)+f'<g clip-path="url(#{i})">\n{wet(s)}</g>\n'
def ring(x,y,r,w):
    k=r*1.33
    return B(f'M{x-r} {y+1}C{x-r} {y-k-.3} {x+r} {y-k-.3} {x+r} {y+1}',w)+B(f'M{x+r} {y}C{x+r} {y+k} {x-r} {y+k} {x-r} {y}',w*.55)
def eye(x,y,r): return E(x,y,r+.9,r+.9)+E(x,y,r,r,'#e04a2c')+E(x+r*.3,y+.1,round(r*.3,1),round(r*.5,1))
def leg(p,w,c=K):
    s=''
    for i,(a,b) in enumerate(zip(p,p[1:])):
        s+=B(f'M{a[0]:.1f} {a[1]:.1f}Q{(a[0]+b[0])/2-.6:.1f} {(a[1]+b[1])/2-.5:.1f} {b[0]:.1f} {b[1]:.1f}',w*(1-.18*i),c,pk=.3,e=.5)
    return s
def aphid(f):
    s='';d=[3,0,-3,0][f]
    for far in(1,0):
        for i,(x,kx,tx) in enumerate(((18,12,10),(26,24,24),(33,38,40))):
            g=1 if(i+far)%2 else -1;up=2.2 if(f==1 and g>0)or(f==3 and g<0) else 0
            s+=leg([(x+far*3,27),(kx+far*4+d*g*.5,32-up*.5),(tx+far*5+d*g,38-up-far*.6)],1.9,'#5c5b55' if far else K)
    b=B('M12 15L7 10.5',2.3,e=.5)+B('M16 12.5L13 7.5',2,e=.5)+B('M8 21L3.5 22',2.6)
    b+=W('a','M7 21C7 8 24 8 32 15Q36 17 39 18L39 27C28 32 7 35 7 21','#ecbc36',B('M7 23Q18 36 39 26',7,'#b5741f',.7)+E(19,16,7,3,'#f6dd7c',.35))
    b+=B('M7 22C6 8 24 7 35 17',2.7)+B('M7 21C8 33 25 32.5 38 27.5',2.4)
    for x,t in((15,13),(21,12.5),(27,14.5)): b+=B(f'M{x} {t}Q{x-3} 20 {x-.5} 28',1.2,'#5a3a14',.75)
    b+=W('h','M41 15.5C50 15.5 50 29 41 29C33 29 33 15.5 41 15.5','#ecbc36',E(40,28,7,3,'#b5741f',.7))+ring(41.3,22.2,6.6,2.1)+eye(43,21.5,3)+B('M39 16.8L47.5 19.5',1.8)+B('M46 26Q49 28 48.5 32.5',1.7)
    b+=B(f'M41 16Q{39+d*.3:.1f} 3 {27+d*.6:.1f} 5',1.5,pk=.2,e=.35)+B(f'M44 16Q45 6 52 {6+d*.5}',1.5,pk=.2,e=.35)
    return s+G(f'translate(0 {[0,-.8,0,.6][f]}) rotate({[-4,0,4,0][f]} 28 25)',b)
def grasshopper(f):
    y=[3,-1,-3,0][f];r=[0,-8,-3,5][f]
    kn,ft=[((16,10),(17,45)),((13,17),(8,45)),((14,21),(5,39)),((19,7),(21,43))][f]
    def hind(dx,far):
        k=(kn[0]+dx,kn[1]+far*1.5);t=(ft[0]+dx,ft[1]);h=(37+dx*.4,32+y);c='#5c5b55' if far else K
        d=f'M{h[0]} {h[1]}Q{(h[0]+k[0])/2+1} {(h[1]+k[1])/2-1} {k[0]} {k[1]}'
        s=B(f'M{k[0]} {k[1]}Q{k[0]-3} {(k[1]+t[1])/2} {t[0]} {t[1]}',2.2,c,pk=.2,e=.55)+B(f'M{t[0]-1} {t[1]}L{t[0]+5} {t[1]+.6}',1.8,c,e=.4)
        if not far:
            for u in(.4,.55,.7,.85):
                X=(1-u)**2*k[0]+2*u*(1-u)*(k[0]-3)+u*u*t[0];Y=k[1]+(t[1]-k[1])*u;s+=B(f'M{X:.1f} {Y:.1f}L{X-2.6:.1f} {Y+1.6:.1f}',1.1)
        s+=B(d,5.5 if far else 8,c,pk=.3,e=.3)
        if not far: s+=B(d,2.6,'#b9b552',.9,.3)
        return s+E(k[0],k[1],1.7,1.7,c)
    s=hind(7,1);q=[0,-3,3,2][f];g=[45.6,44,41,45.6][f]
    s+=leg([(45,32+y),(47,38+y*.5),(45+q,g)],1.7,'#5c5b55')+leg([(52,31+y),(59,36+y*.5),(61+q,g)],1.7,'#5c5b55')
    b=W('ab','M8 30Q24 25 44 25L46 35Q22 41 8 30','#cdc266',B('M8 32Q26 41 46 35',4,'#7a6a22',.6))+B('M7.5 30Q22 41 46 35',2.1)
    for x in range(18,40,4): b+=B(f'M{x} 30Q{x-1} 33 {x+.5} 36.5',.9,K,.7)
    b+=W('wg','M5 25Q24 19.5 43 21L43 30Q22 32 5 25','#8f9330',B('M6 25Q24 20 43 21',4,'#454d18',.6))+B('M4.5 25Q24 19 44 21',2.4,pk=.65)+B('M5 25Q22 32 42 30',1.4)+B('M12 25.3L41 25',.8,K,.6)
    b+=W('t','M41 20L52 19L53 33Q44 36 40 31','#9aa036',E(46,33,7,3,'#454d18',.6))+B('M40 20.5Q46 18 53 19.5',2.4)+B('M42 20Q38 33 46 34.5L53 33',1.7)
    b+=W('h','M52 18Q60 13 63 21Q66 29 62 35Q52 35 50.5 26','#b4b648',E(58,34,7,3,'#5f6420',.6))+B('M51 19Q60 12 63.3 21Q66 29 62 35.5',2.2)+B('M52 18Q48 32 62 35',1.7)+eye(58,22.5,3.2)+B('M53.5 17.5L63 20.5',1.8)+B('M58 30.5L64 31.5',1.2)
    b+=B(f'M58 16Q56 {6-min(y,0)} 45 {7-min(y,0)}',1.3,pk=.2,e=.4)+B('M61 17Q62 10 67.5 9.5',1.3,pk=.2,e=.4)
    s+=G(f'translate(0 {y}) rotate({r} 40 30)',b)
    return s+leg([(43,33+y),(39,39+y*.5),(37+q,g),(40+q,g+.3)],2)+leg([(49,32+y),(54,38+y*.5),(54+q,g),(57+q,g+.3)],2)+hind(0,0)
def caterpillar(f):
    a=[0,.35,.72,1,.66,.28][f];x0=12+a*8;x1=70-a*4;R=random.Random(3);H=1+a*15.5
    c=[(x0+(x1-x0)*t/200,33.5-H*sin(pi*min(1,t/185))**2) for t in range(201)];L=[0]
    for p,q in zip(c,c[1:]):L.append(L[-1]+math.dist(p,q))
    s=''
    for i in range(7):
        j=min(range(200),key=lambda j:abs(L[j]-L[-1]*i/6));x,y=c[j];an=math.degrees(math.atan2(c[j+1][1]-y,c[j+1][0]-x))*.75
        if i==6:
            s+=G(f'translate({x:.1f} {y-1:.1f})',B('M-1 -7Q-2 -13 -5 -15',1.7)+B('M3 -7Q5 -13 9 -14',1.7)+B('M-2 7L-1 11.5',2.4,e=.5)+F('M0 -9C12 -9 12 9 0 9C-11 9 -11 -9 0 -9',K)+wet(E(-3,-3,3,3,'#5c5b55',.6))+E(3,-1.5,4.3,4.3,PAP,.85)+E(3.2,-1.4,3.6,3.6,'#e04a2c')+E(4.3,-1.2,1.1,1.8)+B('M-2 -6.5L8.5 -3.6',2.8)+B('M1.5 5Q5 6.5 7.5 4',1,PAP,.8)+B('M6 6Q10 6 10 9',1.8));break
        r=[6.4,7.4,8,8.2,8,7.6][i];k=round(r*1.3,1);t=''
        for u in(-28,-4,22): t+=G(f'rotate({u+R.randint(-6,6)})',B(f'M0 {1-r:.1f}Q-.5 {-r-2:.1f} -2 {-r-4-R.random()*2.2:.1f}',1.3,pk=.2))
        t+=B('M-2 5L-2.6 10.4',2.3,e=.55)+B('M2 5L2.4 10.4',2.3,e=.55)
        t+=W(f's{i}',f'M0 {-r}C{k} {-r} {k} {r} 0 {r}C{-k} {r} {-k} {-r} 0 {-r}',['#9e4562','#ad506c'][i%2],E(0,6.5,8,3.5,'#46182f',.7)+E(-1,-2,3.5,3,'#dc93a8',.6))
        t+=B(f'M4 {-r+.8:.1f}C{-k} {-r-3:.1f} {-k-1:.1f} {r+2:.1f} 3 {r}',1.6)+E(-2,1.5,1.3,1.3,'#f0d9a0')+E(-2,-4.2,1,.8)
        s+=G(f'translate({x:.1f} {y:.1f}) rotate({an:.1f})',t)
    return s
def beetle(f):
    s='';R=random.Random(5);ph=f*pi/3;dy=round(1.8*cos(2*ph+.6),1)
    def lg(far):
        s=''
        for i,(x,kx,tx) in enumerate(((56,30,24),(86,74,78),(120,138,142))):
            p=ph+pi*((i+far)%2);w=9*cos(p);up=max(0,-sin(p))*8;c='#5c5b55' if far else K;o=far*17
            k=(kx+o+w*.5,106-up*.6-far*2);t=(tx+o+w,126-up-far*2)
            s+=B(f'M{x+o*.6:.1f} {93+dy}Q{(x+k[0])/2:.1f} 98 {k[0]:.1f} {k[1]:.1f}',11,c,e=.55)+leg([k,t],8,c)+E(k[0],k[1],4.4,4.4,c)+B(f'M{t[0]-2:.1f} {t[1]:.1f}Q{t[0]+7:.1f} {t[1]+1:.1f} {t[0]+13:.1f} {t[1]+4:.1f}',4.6,c,pk=.2)+B(f'M{t[0]+1:.1f} {t[1]-1:.1f}L{t[0]-6:.1f} {t[1]+4:.1f}',3.6,c,pk=.2)
            for u in(.15,.45,.75):
                X=k[0]+(t[0]-k[0])*u;Y=k[1]+(t[1]-k[1])*u;g=1 if i==2 else -1;s+=B(f'M{X:.1f} {Y:.1f}L{X+g*9:.1f} {Y+2:.1f}',3.6,c,pk=.15)
            if not far: s+=B(f'M{k[0]:.1f} {k[1]+1:.1f}L{t[0]:.1f} {t[1]-4:.1f}',1.1,'#b4b5aa',.6)
        return s
    b=F('M16 86Q30 108 80 106Q120 106 140 94L120 76','#4a4640')
    for x in range(32,110,11): b+=B(f'M{x} 90Q{x} 98 {x+5} 104',2,K)
    t=B('M16 80C20 46 56 34 98 44',20,'#77756c',.65)+E(62,66,26,9,'#5c5b55',.6,-8)+B('M10 88Q60 102 110 86',20,'#0f0e0c',.9)
    b+=W('sh','M9 86C6 48 42 24 84 31Q102 34 110 44Q114 70 106 92Q56 103 9 86','#282622',t)
    dry=''
    for i in range(11):
        o=i*1.7;dry+=B(f'M{19+o*.8+R.random()*4:.1f} {66+o*.3-R.random()*8:.1f}C{28+o*.6:.1f} {42+o:.1f} 56 {33+o:.1f} {76+R.random()*22:.1f} {37+o:.1f}',.7+R.random()*1.4,'#e9e0cb',round(.85-i*.05,2))
    b+=f'<g filter="url(#dry)">{dry}</g>\n'
    b+=B('M9 88C4 48 42 22 86 31Q102 34 111 45',6)+B('M8 86Q56 104 107 92',5)+B('M15 83Q56 96 101 87',3.2,'#c4472f')
    for x,y,k in((35,72,.72),(60,71,1),(87,69,.95)): b+=G(f'translate({x} {y}) scale({k})',B('M10 15C10 2 -4 5 -10 -14',7,'#c4472f',pk=.3)+B('M3 15Q-5 10 -13 4',3.2,'#c4472f',pk=.3)+E(6,-6,2,1.7,'#c4472f'))
    b+=F('M116 44Q126 24 152 23Q140 30 138 50',K)+B('M125 39Q132 29 144 26',1.4,'#b4b5aa',.7)
    b+=W('th','M106 43Q130 34 146 56Q154 76 144 94Q124 101 105 92Q113 68 106 43','#23211d',E(126,57,13,8,'#77756c',.65,30))+B('M106 42Q114 68 105 93',2,'#d8d2bf',.8)+B('M107 42Q132 33 147 58',5)+B('M116 52Q122 70 115 89',3.4,'#c4472f')+B('M126 68Q128 78 124 88',2.4,'#c4472f')
    b+='<g filter="url(#dry)">'+''.join(B(f'M{117+i} {45+i*2}Q{131-i*.5} {44+i*2.4} {140-i*1.5} {58+i*2}',1.2,'#e9e0cb',.7) for i in range(4))+'</g>\n'
    h=W('hn','M156 70Q178 64 177 42Q164 34 160 19L168 24L170 12Q175 29 184 34Q193 28 194 12L198 24L204 20Q203 38 191 46Q196 82 166 93',K,B('M166 80Q188 68 184 36',6,'#77756c',.7))
    h+='<g filter="url(#dry)">'+B('M168 74Q184 62 181 40',1.8,'#e9e0cb',.85)+B('M172 78Q188 66 186 44',1.2,'#e9e0cb',.7)+B('M180 38Q173 31 169 24',1.2,'#e9e0cb',.7)+'</g>\n'
    h+=F('M141 65Q160 60 170 76Q176 92 162 100Q146 103 138 94',K)+B('M143 61Q133 80 141 98',1.6,'#b4b5aa',.75)+E(156,81,9.4,9,'#e9e0cb')+E(156.3,81,8,7.7,'#e04a2c')+E(158.5,82,2.2,4.6)+B('M143 69Q156 72 170 81',7.5)+B('M146 66Q158 69 168 76',1.3,'#b4b5aa',.8)+B('M162 96Q174 104 181 94',4.5,pk=.25)+B('M156 99Q164 110 173 105',4,pk=.25)+B('M152 94Q160 97 167 92',1.3,'#e9e0cb',.8)
    b+=G(f'rotate({2*sin(ph+1):.1f} 146 82) translate(-2 0)',h)
    return lg(1)+G(f'translate(0 {dy}) rotate({2.2*sin(ph):.1f} 100 90)',b)+lg(0)
def web(f):
    P=lambda a,r:(round(28+r*cos(a),1),round(28+r*sin(a),1));ds=[]
    for i in range(8):
        a=radians(22.5+45*i);ds.append(('M28 28L%s %s'%P(a,25.5),1.4))
        for r in(13,23.5): ds.append(('M%s %sQ%s %s %s %s'%(P(a,r)+P(a+pi/8,r*.8)+P(a+pi/4,r)),1.6 if r>20 else 1.2))
    return ''.join(f'<path d="{d}" fill="none" stroke="{PAP}" stroke-width="{w+1.6:.1f}" stroke-linecap="round"/>\n' for d,w in ds)+''.join(B(d,w,'#35587a',e=.5) for d,w in ds)+E(28,28,2.3,2.3,'#35587a')
def seed(f):
    return G('translate(1 .7) scale(.92)',W('s','M11 3.6C21 3.6 21 18.4 11 18.4C1 18.4 1 3.6 11 3.6','#b87a3c',E(11,17,8,4,'#5a3418',.75)+E(10,8,4,2.4,'#d8a566',.7))+B('M13 3.8C2 2 0 18 11 18.3C19 18.5 21 8 15 4.6',2.4,e=.25)+B('M11 6Q8.5 10 10.5 15',1,'#4a2a16',.8))
def blob(R,r,j,N=26):
    p=[(80+(q:=r*(1+R.uniform(-j,j)))*cos(2*pi*i/N),80+q*sin(2*pi*i/N)) for i in range(N)]
    m=lambda a,b:f'{(a[0]+b[0])/2:.1f} {(a[1]+b[1])/2:.1f}'
    return 'M'+m(p[-1],p[0])+''.join(f'Q{p[i][0]:.1f} {p[i][1]:.1f} '+m(p[i],p[(i+1)%N]) for i in range(N))
def splash(f):
    R=random.Random(11)
    s='<filter id="bl" filterUnits="userSpaceOnUse" x="0" y="0" width="160" height="160"><feTurbulence type="fractalNoise" baseFrequency=".11" numOctaves="4"/><feDisplacementMap in="SourceGraphic" scale="11" xChannelSelector="R" yChannelSelector="G"/><feGaussianBlur stdDeviation=".7"/></filter><radialGradient id="g"><stop offset=".4" stop-color="#1f1d1a"/><stop offset="1" stop-color="#1f1d1a" stop-opacity="0"/></radialGradient>\n<g filter="url(#bl)">'
    for r,o in((64,.12),(54,.17),(43,.26)): s+=f'<path d="{blob(R,r,.15,20)}Z" fill="{K}" fill-opacity="{o}" stroke="{K}" stroke-opacity=".16" stroke-width="1.4"/>\n'
    s+=E(80,80,48,48,'url(#g)',.85)+'</g>\n'+F(blob(R,25,.36,24),K,.9)
    for i in range(13):
        a=i*2*pi/13+R.uniform(-.2,.2);l=R.uniform(38,62);P=lambda r,d=0:(round(80+r*cos(a+d),1),round(80+r*sin(a+d),1));w=R.uniform(2.5,6)
        s+=B('M%s %sL%s %s'%(P(14)+P(l)),w*1.3,K,.75,.15,.16)+E(*P(l),round(w*.7,1),round(w*.45,1),K,.85,round(math.degrees(a)))
    for i in range(44):
        a=i*2.4+R.random();r=R.uniform(56,74);w=round(R.choice((.7,1,1.2,1.6,2.2,3)),1);s+=E(80+r*cos(a),80+r*sin(a),round(w*1.2,1),w,K,round(R.uniform(.45,.9),2),round(math.degrees(a))%360)
    return s
def coin(f):
    d='M18 4C36.6 4 36.6 32 18 32C-.6 32 -.6 4 18 4ZM14.4 14.4L14.4 21.6L21.6 21.6L21.6 14.4'
    s=W('c',d,'#e6b636',B('M4 20Q18 40 32 20',7,'#a86c1e',.65)+E(16,9,7,3,'#f3d777',.7))
    s+=B('M21 4.2C6 2 -1 20 9 28.6Q13 32 19 32',2.9,e=.2)+B('M19 4C36 5 37 30 17 32',2.3,e=.2)+ring(18,18,10.3,1).replace(K,'#7a4d18')
    for d in('M13 14L23 13.8','M22 13L22.2 23','M23 22L13 22.2','M14 23L13.8 13'): s+=B(d,1.9,e=.45)
    return s
def leaf(f):
    s=B('M18 17Q19 27 16.5 33',2.3,e=.5)
    for i,(t,l,w,c) in enumerate((('translate(18.3 21) rotate(2)',18,4.2,'#8dbb68'),('translate(18 27.5) rotate(-45)',20.5,8,'#3f8a5f'),('translate(18.4 26) rotate(47)',19.5,7.6,'#4d9d6c'))):
        a=f'M0 0C{-w} -3 {-w} {-l*.65:.1f} 0 {-l}';b=f'C{w} {-l*.65:.1f} {w} -3 0 0'
        u=W(f'l{i}',a+b,c,E(-3,-4,3,5,'#1d5040',.45)+E(2,-l*.6,2,4,'#b5d08a',.5))+B(a,1.7)+B(f'M0 {-l}'+b,1.3)+B(f'M0 0L0 {-l+3}',1.2,pk=.2)
        if i: u+=''.join(B(f'M0 {-y}L{g*3.8} {-y-3.6}',.8,K,.85) for y in(4,8.5) for g in(-1,1))
        s+=G(t,u)
    return s
def seal(f):
    R=random.Random(8);m=''
    for i in range(80):
        u=R.uniform(5,125);v=R.choice((4+abs(R.gauss(0,2.2)),126-abs(R.gauss(0,2.2))));x,y=(u,v) if i%2 else(v,u);m+=E(x,y,round(R.uniform(.3,1.9),1),round(R.uniform(.3,1.3),1),'#000',1,R.randint(0,170))
    for i in range(70): m+=E(R.uniform(12,118),R.choice((13+abs(R.gauss(0,6))%16,117-abs(R.gauss(0,6))%16)),round(R.uniform(.3,1),1),round(R.uniform(.2,.6),1),'#000',.6)
    s='<filter id="r" filterUnits="userSpaceOnUse" x="0" y="0" width="130" height="130" color-interpolation-filters="sRGB"><feTurbulence type="fractalNoise" baseFrequency=".13" numOctaves="3"/><feDisplacementMap in="SourceGraphic" scale="3" xChannelSelector="R" yChannelSelector="G"/></filter><mask id="m" maskUnits="userSpaceOnUse" x="0" y="0" width="130" height="130"><rect width="130" height="130" fill="#fff"/>'+m+'</mask>'
    s+='<g filter="url(#r)"><g mask="url(#m)">'+F('M11 4Q65 2.6 120 4Q126 5 126 12Q127.4 65 126 118Q125 126 118 126Q65 127.4 10 126Q4 125 4 119Q2.6 65 4 11Q5 4 11 4',RED)+'</g>'
    for d in('M11 11.5L82 11','M85 11L119 11.5','M119 11L119.4 119','M119 118.6L42 119','M39 119L11 118.6','M11 119L10.6 11'): s+=B(d,2.3,'#f5eedc',e=.55)
    return s+'</g>'
def defs(w,h,big,box): return f'''<defs>
<filter id="wet" filterUnits="userSpaceOnUse" x="{box[0]}" y="{box[1]}" width="{box[2]}" height="{box[3]}" color-interpolation-filters="sRGB"><feTurbulence type="fractalNoise" baseFrequency="{.09 if big else .2}" numOctaves="3" seed="4"/><feDisplacementMap in="SourceGraphic" scale="{14 if big else 4}" xChannelSelector="R" yChannelSelector="G"/><feGaussianBlur stdDeviation="{1.1 if big else .6}"/></filter>
<filter id="dry" filterUnits="userSpaceOnUse" x="0" y="0" width="{w}" height="{h}"><feTurbulence type="fractalNoise" baseFrequency=".16 .5" numOctaves="2"/><feColorMatrix values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 6 0 0 0 -2.3"/><feComposite in="SourceGraphic" operator="in"/></filter>
<filter id="ink" filterUnits="userSpaceOnUse" x="0" y="0" width="{w}" height="{h}" color-interpolation-filters="sRGB">
<feTurbulence type="fractalNoise" baseFrequency=".55 .9" numOctaves="2" seed="7"/><feColorMatrix values="0 0 0 0 .98 0 0 0 0 .96 0 0 0 0 .9 .7 0 0 0 -.38"/><feComposite in2="SourceGraphic" operator="atop" result="art"/>
<feGaussianBlur in="SourceAlpha" stdDeviation="1.05"/><feColorMatrix values="0 0 0 0 .98 0 0 0 0 .965 0 0 0 0 .918 0 0 0 14 -.35" result="rim"/>
<feMerge><feMergeNode in="rim"/><feMergeNode in="art"/></feMerge></filter></defs>'''
for fn,w,h,N,ink in((aphid,56,44,4,1),(grasshopper,72,52,4,1),(caterpillar,84,52,6,1),(beetle,210,140,6,1),(web,56,56,1,0),(seed,22,22,1,1),(splash,160,160,1,0),(coin,36,36,1,1),(leaf,36,36,1,1),(seal,130,130,1,0)):
    fr=[fn(f).splitlines() for f in range(N)];assert len({len(x) for x in fr})==1
    body='\n'.join(r[0] if len(set(r))==1 else '[['+'|'.join(r)+']]' for r in zip(*fr))
    if ink: body=defs(w,h,w>200,{caterpillar:(-12,-12,24,24),leaf:(-9,-22,18,24)}.get(fn,(0,0,w,h)))+f'\n<g filter="url(#ink)">\n{body}\n</g>'
    open(os.path.join(os.path.dirname(os.path.abspath(__file__)),fn.__name__+'.svg'),'w').write(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {w} {h}">\n{body}\n</svg>\n')
