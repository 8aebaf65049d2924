# Draws the nine towers. All are drawn in a 72 box and scaled up. Run: python3 make.py
import math,re,os
from math import sin,cos,pi,radians,hypot
K='#1f1d1a';PAP='#faf6ea';RED='#b5402f'
def n(v): return ('%.1f'%v).replace('.0','').replace('-0 ','0 ')
def pts(d,step=2.2):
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
def E(x,y,a,b,c=K,o=1,r=0): return f'<ellipse cx="{n(x)}" cy="{n(y)}" rx="{a}" ry="{b}" fill="{c}"{op(o)}'+(f' transform="rotate({r} {n(x)} {n(y)})"' if r else '')+'/>\n'
def G(t,s): return f'<g transform="{t}">\n{s}</g>\n'
def V(on,s): return f'<g opacity="{int(on)}">\n{s}</g>\n'
def wet(s): return f'<g filter="url(#wet)">\n{s}</g>\n'
def W(i,d,c,s):
    "A wash with wet layers inside it."
    return f'<clipPath id="{i}"><path d="{d}Z"/></clipPath>\n'+F(d,c)+f'<g clip-path="url(#{i})">\n{wet(s)}</g>\n'
def S(x,y,a,b): return f'translate({x} {y}) scale({a:.3f} {b:.3f}) translate({-x} {-y})'
def arc(x,y,a,b,s,e):
    return 'M'+'L'.join(f'{x+a*cos(radians(s+(e-s)*i/12)):.2f} {y+b*sin(radians(s+(e-s)*i/12)):.2f}' for i in range(13))
def ring(x,y,r,w):
    k=r*1.33
    return B(f'M{x-r} {y+1}C{x-r} {y-k-.3} {x+r} {y-k-.3} {x+r} {y+1}',w)+B(f'M{x+r} {y}C{x+r} {y+k} {x-r} {y+k} {x-r} {y}',w*.55)
BR=[.97,1,1.03,1,1.01,1.03,1,.99]
def hat():
    s=W('hat','M-19 1Q-8 -3 0 -10Q8 -3 19 1Q0 7 -19 1','#e0bd6e',B('M-19 2Q0 6 19 2',4,'#9c6433',.6)+B('M0 -10Q-5 -2 -12 3',5,'#9c6433',.4)+E(5,-2,4,2.5,'#f5eedc',.5))
    for x in(-11,-5,1,7,13): s+=B(f'M0 -9Q{x*.4} -3 {x} {3.8-abs(x)*.1}',.8,'#53381e',.75,.6)
    s+=B('M-10 -2.4Q0 1.4 10 -2.4',.8,'#53381e',.7)
    return s+B('M0.5 -10Q-8 -3 -20 1.3',2.2)+B('M-0.5 -10Q8 -3 20 1.3',1.9,pk=.6)+B('M-20 1Q-7 5 5 4',2.1)+B('M3 4.1Q12 3.6 20 1',1.6)+E(0,-10,1.8,1.3)
def knot(x,y): return B(f'M{x} {y}q'[:-1]+f'Q{x-1} {y+4} {x-4} {y+7}',2.8,RED)+B(f'M{x} {y}Q{x+3} {y+2} {x+3.5} {y+6.5}',2.6,RED)+E(x,y,2.1,1.8,'#7f2219')

def frog(lv,f):
    s=W('pad','M5 60C5 53 22 52 36 52C52 52 67 54 67 60Q66 63 60 64L51 62.6L55 66C42 68.5 30 67.5 22 67Q7 66 5 60','#a9bb94',E(33,60,22,3.6,'#2c5a44',.5)+B('M5 62Q26 71 54 66',4,'#3f8a5f',.55)+E(63,58,5,3,'#3f8a5f',.4))
    for x,y in((7,59),(12,64),(24,66.5),(38,67),(65,59)): s+=B(f'M34 59Q{(34+x)/2} {y-2} {x} {y}',.9,K,.5)
    s+=B('M13 54Q3 57 5.5 61.5Q9 66 22 66.8',2.1)+B('M20 66.6Q38 68.4 55 66',2.3)+B('M55 66L51 62.6L60 64',1.1)+B('M55 54.5Q69 57 66.5 61Q65 63.5 59 64',1.9)
    if lv==3:
        fl=B('M0 0Q1 5 -2 10',1.7,'#24483a',e=.6)
        for a,l in((-62,9),(62,9),(-30,11.5),(30,11.5),(0,12)):
            fl+=G(f'rotate({a})',F(f'M0 1C-4.6 -2 -3.6 {-l*.7:.1f} 0 {-l}C3.6 {-l*.7:.1f} 4.6 -2 0 1','url(#pet)')+B(f'M0 1C-4.6 -2 -3.6 {-l*.7:.1f} 0 {-l}',.9,'#6b2440',pk=.7)+B(f'M0 1C4.6 -2 3.6 {-l*.7:.1f} 0 {-l}',.8,'#6b2440',pk=.7))
        s+=G('translate(60.5 57) scale(.92)',fl+E(0,-.5,2.2,1.4,'#dcae35'))
    o=[0,0,0,0,5,10,4,0][f];p=[0,2,4.5,2,0,0,0,1][f];j=o*.62
    lip=f'M40 34.5C47 {38+j*.6} 54 {38+j} {61.5-o*.15} {35+j}'
    thr=f'C{61+p} {41+j*.8} {57+p*1.2} {46+p*.6+j*.3} 52 {48+j*.3}'
    b=F('M39 34L60 29Q56 36 60 %s L46 40'%(36+j),'#5e1d1b')
    b+=W('bel',lip+thr+'C52 56 46 61 36 61L22 60L30 36','#faf6ea',B('M34 40Q36 60 50 56',7,'#a9bb94',.6)+B('M28 61Q46 63 53 50',4,'#5c5b55',.35)+E(53,43+j*.5,4,2.5,'#dcae35',.28))
    b+=B(f'M{61.5-o*.15} {35+j}'+thr,1.8)+B('M52.5 47C52 56 46 61 34 61',2.1)+B(lip,1.3)
    b+=B('M50 51Q52 56 54 60',3.4,'#24583f',e=.5)+B('M53 60L59 61',1.7)+B('M53 60L55 62.5',1.5)
    u=o*.45
    top=f'C61 {27-u*.6} 64 {31-u} 62.5 {34.5-u}';ml=f'C56 {38-u*1.1} 47 {38-u*.5} 40 34.5'
    b+=W('back','M12 55C9 42 18 30 31 25C36 20 50 20 56 24.5'+top+ml+'C41 42 36 52 30 60','#4d9d6c',B('M11 56C10 40 20 29 38 22',11,'#1d5040',.65)+E(52,31,9,3.6,'#a5c77c',.7)+E(35,41,4,7,'#a5c77c',.55,25)+E(31,55,7,6,K,.3))
    b+=B('M12 54C9 42 18 30 33 24',3.6,pk=.6)+B('M16 42Q21 32 32 28',1.3,K,.4)+B('M55 24'+top,2.2)+B(f'M62.7 {34.2-u}'+ml.replace('40 34.5','39 33.5'),2.1,pk=.6)+B('M40.5 31.8Q38 33 38.6 36',1.3)+E(58.5,29.5-u*.7,.8,.7)
    if lv>1:
        for x,y,a,c,r in((26,34,3,2,-40),(19.5,40,2.4,1.6,-55),(32,31,2,1.5,-20),(30,38.5,2.2,1.7,0),(35,36,1.1,1,0)): b+=E(x,y,a+.8,c+.8,K,.25,r)+E(x,y,a,c,K,.85,r)
    ey=lambda x,y,r:E(x,y,r,r,'#3f8a5f')+E(x+.5,y+.4,r-1.5,r-1.5,'#f6e7b0')+E(x+1.4,y+.5,round(r*.47,1),round(r*.53,1))+ring(x,y,r,2.3)
    b=ey(53.5,21,5.6)+b+ey(43.5,22,7.3)
    if lv==3:
        w=[0,1,2,1,1,-2,-1,0][f]
        c=f'M35 25C22 22 17 {35-w} 5 {33-w}Q6 38 10 {39-w} Q8 43 7.5 {47-w}Q15 47 19 42.5Q23 44.5 27 43.5Q34 42 39 37'
        b+=W('cape',c,'#c4472f',B('M36 34Q22 42 6 43',6,'#7a1c1c',.55)+E(22,30,7,2.5,'#e0804f',.6,-15))+B(f'M35 25C22 22 17 {35-w} 5 {33-w}',2.4)+B(f'M5 {33-w}Q6 38 10 {39-w} Q8 43 7.5 {47-w}Q15 47 19 42.5Q23 44.5 27 43.5Q34 42 39 37',1.7)+B('M33 29Q21 32 12 39',1.2,K,.6)+B('M34 32Q27 35 22 41',1.1,K,.6)+B(f'M35 27Q34 41 47 {42+j*.6}',3.4,RED,e=.4)
    if lv>1: b+=G('translate(37.5 16.2) rotate(-20) scale(1 .95)',hat())
    h=W('th','M11 55C9 46 20 41 28 45C36 49 33 56 24 59C18 61 12 60 11 55','#4d9d6c',B('M10 52Q14 63 32 54',7,'#16392f',.7)+E(25,48,5,2.6,'#a5c77c',.7,15))
    h+=B('M13 49C19 41 33 44 32.5 51Q31 56 21 58.5',2.7,pk=.55)+B('M12 49Q8 59 18 60.5',2.6)+B('M18 46Q21 49 19.5 53',2,K,.6 if lv>1 else .3)+B('M24 46Q27 49 25 53',1.8,K,.6 if lv>1 else .3)+B('M14 59Q21 62.5 29 61',3.4,'#1b3b2f',e=.4)
    h+=B('M39.5 40Q37 51 39 54Q41 57 44 61',5.2,'#3f8a5f',pk=.35,e=.15)+B('M38 44Q33.5 51 37 55Q39.5 58 42.5 61.5',2)+B('M42.5 45Q39.5 51 42 54L45.5 60.5',1.2)
    for x,y,t in((27,61,((35,59.8),(35,62.6),(31,64.4))),(44,61,((50,61.3),(47.5,64),(41,64.2)))):
        for a,c in t: h+=B(f'M{x} {y}L{a} {c}',1.7,e=.5)+E(a,c,1.1,.9)
    if lv==3: h+=knot(47,42.5+j*.6)
    k=BR[f]
    if lv==1: return s+G(S(50,60,1+(k-1)*.6,k),b)+h
    return s+G(S(50,60,1+(k-1)*.4,k),b)+h

def spider(lv,f):
    s='';cx,cy=36,36;R=[0,28,29,33][lv]
    A=[radians(22.5+45*i) for i in range(8)]
    P=lambda a,r:(round(cx+r*cos(a),1),round(cy+r*sin(a),1))
    s+=F('M'+'L'.join('%s %s'%P(a,R-2) for a in A),PAP,.85)
    for i,a in enumerate(A):
        s+=B('M36 36L%s %s'%P(a,R+1),.8,'#5c6f80',.8,.7,.5)
        for r in [0,(20,26),(15,19,23,27),(15,19,23,27,31.5)][lv]:
            s+=B('M%s %sQ%s %s %s %s'%(P(a,r)+P(a+pi/8,r*.86)+P(a+pi/4,r)),1.2 if r>31 else .75,'#5c6f80',.85 if r>26 else .45,e=.45)
    s+=W('soil','M8 65Q11 60 19 62.5Q36 65 53 62.5Q61 60 64 65Q58 68 36 68Q14 68 8 65','#a9bb94',B('M5 67L67 67',3,'#3f6a4f',.6))+B('M7 64.5Q16 68 35 67.4',1.9)+B('M38 67.4Q56 68 65 64.5',1.7)
    for m in(0,1):
        t='';ys=[(65,53,39,25,11),(65,55,43,30,17)][m] if lv<3 else (65,54,43)
        X=lambda y:round(13.5-(65-y)*.3+(65-y)**2*.0037,1)
        for a,b in zip(ys,ys[1:]):
            t+=B(f'M{X(a)} {a-.5}L{X(b)} {b+.6}',3.3,'#6f9460',e=.9)+B(f'M{X(a)-1.5} {a}Q{X(a)-1.3} {(a+b)/2} {X(b)-1.6} {b+.5}',1.2,K,.85)+B(f'M{X(b)-2.8} {b-.5}Q{X(b)} {b+1.2} {X(b)+2.8} {b-.5}',1.5)
        if lv<3:
            y=ys[-1];t+=B(f'M8 {y+1}Q14 {y-5} {21-m*2} {y-4}',3.3,'#27503c')+B(f'M8 {y+1}Q14 {y} 18 {y+4}',2.8,'#3f8a5f')
        t+=B('M11 64Q15 59 20 60',2.2,'#27503c')+E(22+m*3,65,1.2,.8)
        s+=G('translate(72 0) scale(-1 1)',t) if m else t
    if lv==3:
        for x,y in((7,25),(65,25),(14,15),(58,15),(23.5,8),(48.5,8)): s+=F(f'M{x} {y-2.6}C{x+3.6} {y+2.6} {x-3.6} {y+2.6} {x} {y-2.6}','#8fbccb')+E(x,y+.6,1.9,1.9,'#a9d0d8')+B(f'M{x} {y-2.4}C{x-3.6} {y+2} {x} {y+3.8} {x+2} {y+.8}',.9,'#35587a')
    b=''
    if lv==3:
        w=[0,.8,1.6,.8,1,3,1,0][f]
        l=f'M28 32Q19 40 {13-w} {56-w}';r=f'M44 32Q53 40 {59+w} {56-w}';hem=f'Q19 55 22 61Q29 58 36 61Q43 58 50 61Q53 55 {59+w} {56-w}'
        b+=W('cape',l+hem+'Q53 40 44 32','#c4472f',E(36,50,17,12,'#7a1c1c',.6))+B(l,2,pk=.7)+B(r,2,pk=.7)+B(f'M{13-w} {56-w}'+hem,1.5)
    for m in(0,1):
        t=''
        for i,(x,y,kx,ky,tx,ty) in enumerate(((27,34,17,20,11,29),(26,37,14,32,7.5,43),(26,41,15,43,11,55),(27,46,19,52,20,63))):
            d=[0,1.3,0,-1.3,0,0,0,0][f]*(1 if(i+m)%2 else -1);ky+=d;tx+=d*.5
            if i==0 and f>3: kx,ky,tx,ty=[(15,23,16,9),(17,27,5,22),(17,29,22,41),(16,22,12,31)][f-4]
            if i==1 and f in(4,5): ky-=3;ty-=[7,3][f-4]
            t+=B(f'M{x} {y}Q{(x+kx)/2+.8} {(y+ky)/2-2} {kx} {ky}',2,e=.55)+B(f'M{kx} {ky}Q{(kx+tx)/2-1.8} {(ky+ty)/2-1} {tx} {ty}',1.9,pk=.15,e=.15)+E(kx,ky,1.2,1.2)
        b+=G('translate(72 0) scale(-1 1)',t) if m else t
    c=W('ab','M36 32C55 32 55 61 36 61C17 61 17 32 36 32','#46739c',B('M21 46Q34 70 51 46',9,'#1c2c45',.75)+E(36,38,12,4,'#1c2c45',.6)+E(35,48,7,4.5,'#83a9c2',.6))
    c+=B('M27 36C18 44 21 60 37 61',3,pk=.6)+B('M45 36C54 44 51 58 39 60.8',2.5)
    if lv>1:
        for y,w in((45,8.5),(49.5,7.5),(54,5)): c+=B(f'M{36-w} {y}Q33 {y+.6} 36 {y+2.6}Q39 {y+.6} {36+w} {y}',2.1,PAP,.95,.5)
    else: c+=B('M27 48Q36 53 45 48',1.6,'#1c2c45',.45)+B('M30 54Q36 57 42 54',1.4,'#1c2c45',.45)
    if lv==3: c+=B('M23 35Q36 47 49 35',4,RED,e=.4)
    c+=W('hd','M36 17C54 17 55 40 36 40C17 40 18 17 36 17','#4c7ca6',B('M21 28Q36 9 51 28',7,'#1c2c45',.55)+E(36,36,8,3,'#9dbdd0',.75))
    c+=B('M38 17C22 16 17 33 29 38.8',2.7)+B('M36 17C52 17 54 34 43 38.8',2.2)+B('M28 38.4Q36 41.6 44 38.4',1.4)
    if lv==1: c+=B('M35 18Q34 14 31 12.5',1.6)+B('M36.5 18Q37 13 40 11.5',1.7)+E(33,20.8,1,1,PAP,.85)+E(39,20.8,1,1,PAP,.85)
    for x,d in((30,.8),(42,-.8)): c+=E(x,28,5.2,5.4,PAP)+E(x+d,28.4,2.8,3.2)+ring(x,28,5.3,1.5)
    q=[0,0,0,0,1.5,2.8,1.2,0][f]
    c+=V(not q,B('M32.5 35Q36 38.4 39.5 35',1.5))+E(36,36,round(q*1.1,1),q)+E(26.8,35,1.8,1,'#d98b7a',.7)+E(45.2,35,1.8,1,'#d98b7a',.7)
    if lv==3: c+=G('translate(36 41.5) scale(.75)',knot(0,0))
    if lv>1: c+=G(f'translate(36 17) rotate({[3,3,3,3,0,-3,5,3][f]}) scale(.92 1)',hat())
    return s+b+G(S(36,38,BR[f],BR[f]),c)

def wing(L,a0,a1,far=0):
    s='';N=6
    for i in range(N):
        a=radians(a0+(a1-a0)*i/(N-1));l=L*(1-.065*i);x=round(l*cos(a),1);y=round(l*sin(a),1)
        d=f'M0 0Q{x*.5+y*.07:.1f} {y*.5-x*.07:.1f} {x} {y}'
        s+=B(d,5.2,K if i%2==0 else '#3b332b',pk=.65,e=.15)+B(f'M{x*.5:.1f} {y*.5:.1f}L{x*.88:.1f} {y*.88:.1f}',.8,'#d8bd8c',.8)
    for i in range(N):
        a=radians(a0+(a1-a0)*i/(N-1));l=L*(.58-.025*i);x=round(l*cos(a),1);y=round(l*sin(a),1)
        s+=B(f'M{-x*.15:.1f} {-y*.15:.1f}L{x} {y}',5,'#8a5228' if far or i%2 else '#ab6d35',pk=.6,e=.3)+E(x*.95,y*.95,1,1,PAP,.9)
        if i%2==0:s+=B(f'M{x*.25:.1f} {y*.25:.1f}L{x*.7:.1f} {y*.7:.1f}',1.4)
    return s
def sparrow(lv,f):
    s=W('st','M24 57L47 57Q46 63 52 67Q36 68.6 19 67Q25 63 24 57','#a08a68',B('M25 57L23 68',7,K,.45)+B('M20 68L52 68',4,K,.35))+E(35.5,57,11.6,3,'#e3cc9d')+B('M29 57Q36 54.6 42 57Q36 59.6 31 57.6',.7,'#6b4424')+B('M23.5 56Q26 61 41 59.8Q46 59 47.5 56.5',1.5)+B('M24 56Q25 63 18 67.3',2.8)+B('M47 56Q46 63 53 67.3',2.3)+B('M19 67Q34 68 52 67.2',1.5)+B('M31 61Q31.5 64 29.5 66.5',1.3,K,.7)+B('M37 61.5L37 66',1,K,.55)+B('M42 61Q41.6 64 44 66.5',1.2,K,.7)+B('M23 63Q18 62 16 58',1.2)+B('M18 61Q13 62 9.5 59',3.4,'#3f8a5f')+B('M17 60Q16.5 56 19.5 53.5',2.8,'#3f8a5f')
    for x in(33,40): s+=B(f'M{x-1} 49L{x} 56.5',1.8,e=.7)+B(f'M{x-3} 57.5L{x} 56.3L{x+4} 57.4',1.6,e=.3)
    if lv==3:
        for x,y in((54,56),(58,55.5),(62,56),(56,53),(60.3,52.8)): s+=E(x,y,2.4,2.3)+E(x,y-.1,1.7,1.6,'#b0733a')
        s+=W('bk','M50.5 57L65.5 57Q66 64 63 67.3L53 67.3Q50 64 50.5 57','#e0bd6e',B('M50 66L66 66',5,'#9c6433',.6))
        for x in(52,55.5,59): s+=B(f'M{x} 58L{x+5} 67',.8,'#53381e')+B(f'M{x+5} 58L{x} 67',.8,'#53381e')
        s+=B('M49.5 56.6Q58 59 66.5 56.6',2.2)+B('M50.7 57Q50 64 53.5 67.3',1.7)+B('M65.3 57Q66 64 62.5 67.3',1.7)+B('M52 67.2L64 67.2',1.6)
    fl=[0,2,4,2,8,22,-8,0][f]
    t=B('M25 42Q15 37 6 30',5.2,pk=.65,e=.3)+B('M25 43Q14 41 5.5 35.5',4.8,'#3b332b',pk=.65,e=.3)+B('M19 39.8L8 33.6',.8,'#d8bd8c',.8)
    b=G(f'rotate({[0,4,10,4,8,13,-4,0][f]+[10,10,-38,-56][lv]} 24 42) translate({[0,0,1.5,2.5][lv]} 1)',t)
    if lv==3: b+=G(f'translate(47 39) rotate({-fl*.45:.1f})',wing(21.5,-14,52,1))
    b+=W('bd','M35 24C26 27 19 36 19 43C24 54 44 55 50 44C54 38 53 31 50 27','#f3e7cb',B('M39 24Q24 33 19 46',19,'#a4672f',.95,e=.5)+B('M22 48Q38 58 52 42',6,'#9c6433',.5)+B('M26 52Q38 56 48 48',3,K,.3))
    b+=B('M35 24C26 27 21 34 18.5 42',2.8)+B('M19 43C23 51 33 53 40 51.4',2.5)+B('M42 51C50 47 54 39 51.5 31',2)+B('M46 41Q46 44 43.5 46',.9,'#6b4424',.6)+B('M42 43Q41.6 46 39 47.6',.9,'#6b4424',.6)
    if lv==3:
        w=[0,.7,1.4,.7,1,3,0,0][f];e=f'Q11 {44-w} 11 {49-w}Q18 46 22 52Q27 46 33 48Q38 42 42 34'
        b+=W('cape',f'M35 27Q22 36 5 {39-w}'+e,'#c4472f',B('M40 38Q28 52 10 48',6,'#7a1c1c',.5))+B(f'M35 27Q22 36 5 {39-w}',2.2)+B(f'M5 {39-w}'+e,1.6)+B('M35 35Q26 41 16 44',1.1,K,.55)+B('M37 37Q32 43 26 46',1.1,K,.55)
    b+=G(f'translate({[0,37,35,33][lv]} {[0,36,35,31][lv]}) rotate({fl*[0,1.9,1,.5][lv]:.1f})',[0,wing(24,160,136),wing(27,204,160),wing(30,222,174)][lv])
    if lv==3: b+=B('M33 29Q38 40 51 34',4.4,RED,e=.4)+knot(46,37)
    h=W('hd','M43 14C51 14 55 20 54.5 27C54 34 47 36 42 35.5C28 34 28 14 43 14','#faf6ea',B('M32 36C28 15 47 10 56 23',12,'#94531f',e=.7)+B('M34 20Q42 11 52 18',4,'#4a2a16',.6))
    h+=B('M32 29C29 18 38 12.5 46 14.2',2.8)+B('M44 14Q53 15 54.6 24',2.2)+B('M40.5 26.5Q39.6 31 44.5 31.6',2.7,K,.85)+B('M53.6 27Q53 33 48 36.5',4.2)+B('M35 32Q39 36 45 35.5',1,K,.5)+E(47.2,23.4,3.9,3.9,PAP)+E(47.7,23.5,2.5,2.7)+B('M43.2 22Q46 17.6 51.5 21',1.1)
    g=[0,0,0,0,22,14,0,0][f]
    h+=G(f'rotate({g+6} 53 27)',F('M52.5 26.3L59.5 27.2Q56 30 52.5 29','#3b332b'))
    h+=V(f not in(4,5,6),E(60.3,27,3.3,3.2)+E(60.3,26.9,2.4,2.3,'#b97a3c')+B('M58.4 27.6Q60.5 29.8 62.6 27',1.2,'#6b4424'))
    h+=G(f'rotate({-g*.6:.1f} 53 26)',F('M52.6 22.6Q57.5 22.6 60.3 25.4L52.6 26.6',K))
    if lv>1: h+=G('translate(42 15.2) rotate(-9) scale(.88 .88)',hat())
    b+=G(f'rotate({[0,0,0,0,-15,-5,24,6][f]} 42 30)',h)
    return s+G(S(40,52,1+(BR[f]-1)*.6,BR[f]),b)

DEFS='''<defs>
<linearGradient id="pet" x2="0" y2="1"><stop stop-color="#c4506e"/><stop offset=".55" stop-color="#efb9b8"/><stop offset="1" stop-color="#faf0e2"/></linearGradient>
<filter id="wet" filterUnits="userSpaceOnUse" x="-22" y="-14" width="96" height="88" color-interpolation-filters="sRGB"><feTurbulence type="fractalNoise" baseFrequency=".2" numOctaves="2" seed="4"/><feDisplacementMap in="SourceGraphic" scale="4.5" xChannelSelector="R" yChannelSelector="G"/><feGaussianBlur stdDeviation=".6"/></filter>
<filter id="ink" filterUnits="userSpaceOnUse" x="0" y="0" width="%d" height="%d" color-interpolation-filters="sRGB">
<feTurbulence type="fractalNoise" baseFrequency=".55 .9" numOctaves="2" seed="7"/><feColorMatrix values="0 0 0 0 .98 0 0 0 0 .96 0 0 0 0 .9 .9 0 0 0 -.48"/><feComposite in2="SourceGraphic" operator="atop" result="art"/>
<feGaussianBlur in="SourceAlpha" stdDeviation="1.05"/><feColorMatrix values="0 0 0 0 .98 0 0 0 0 .965 0 0 0 0 .918 0 0 0 14 -.35" result="rim"/>
<feMerge><feMergeNode in="rim"/><feMergeNode in="art"/></feMerge></filter>
</defs>'''
for fn in(frog,spider,sparrow):
    for lv in(1,2,3):
        z=62+10*lv;k=z/72
        fr=[fn(lv,f).splitlines() for f in range(8)];assert len({len(x) for x in fr})==1
        body='\n'.join(r[0] if len(set(r))==1 else '[['+'|'.join(r)+']]' for r in zip(*fr))
        open(os.path.join(os.path.dirname(os.path.abspath(__file__)),f'{fn.__name__}-{lv}.svg'),'w').write(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {z} {z}">\n{DEFS%(z,z)}\n<g filter="url(#ink)"><g transform="translate(0 {z-4-68.4*k:.2f}) scale({k:.4f})">\n{body}\n</g></g></svg>\n')
