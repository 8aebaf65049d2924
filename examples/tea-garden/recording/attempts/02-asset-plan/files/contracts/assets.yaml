# 画风以 design/design.yaml 的 style 为准：写意水墨，图中无文字，精灵背景透明。
# 除背景图外，about 里的坐标都从单帧左上角量起。命中与射程按中心点计算，body 不决定规则。
batches:
  - key: towers
    images:
      - key: frog-1
        kind: sprite
        scene: Title
        size: [72, 72]
        body: [64, 64]
        about: >-
          一级青蛙，侧视朝右。石绿背、白肚、鼓眼，素身蹲在小荷叶上，嘴在 (58,36)。浓墨笔触，外缘 2 像素纸色边；缩到 60 像素兼作按钮图标。
          底座下缘在 y=68，各帧不动。帧 0-3 待机，缓缓呼吸（±3% 已画在帧里）、鼓腮；帧 4-7 攻击：张嘴、大张、半合、合拢。舌头、翻转和后坐由代码做，不要画。
        animations:
          - { name: idle, frames: [0, 1, 2, 3], fps: 4 }
          - { name: attack, frames: [4, 5, 6, 7], fps: 16, loop: false }
      - key: frog-2
        kind: sprite
        scene: Play
        size: [82, 82]
        body: [74, 74]
        about: >-
          二级青蛙，与 frog-1 同一只、同姿势，朝右。戴竹斗笠，背上多了墨斑，嘴在 (66,41)。
          底座下缘在 y=78，各帧不动。帧 0-3 待机，缓缓呼吸（±3% 已画在帧里）、鼓腮；帧 4-7 攻击：张嘴、大张、半合、合拢。舌头、翻转和后坐由代码做，不要画。
        animations:
          - { name: idle, frames: [0, 1, 2, 3], fps: 4 }
          - { name: attack, frames: [4, 5, 6, 7], fps: 16, loop: false }
      - key: frog-3
        kind: sprite
        scene: Play
        size: [92, 92]
        body: [84, 84]
        about: >-
          三级青蛙，与 frog-1 同一只，朝右。竹斗笠加朱砂披风，荷叶旁开一朵荷花，嘴在 (74,46)。也用于获胜画面。
          底座下缘在 y=88，各帧不动。帧 0-3 待机，缓缓呼吸（±3% 已画在帧里）、鼓腮；帧 4-7 攻击：张嘴、大张、半合、合拢。舌头、翻转和后坐由代码做，不要画。
        animations:
          - { name: idle, frames: [0, 1, 2, 3], fps: 4 }
          - { name: attack, frames: [4, 5, 6, 7], fps: 16, loop: false }
      - key: spider-1
        kind: sprite
        scene: Title
        size: [72, 72]
        body: [64, 64]
        about: >-
          一级蜘蛛，正面。花青色圆肚，八条细劲的墨腿，和气的大眼，素身伏在两根竹枝间的小网上，从画面中心吐网。外缘 2 像素纸色边；缩到 60 像素兼作按钮图标。
          底座下缘在 y=68，各帧不动。帧 0-3 待机，缓缓呼吸（±3% 已画在帧里）、细腿轻动；帧 4-7 攻击：扬起前腿、甩出、收腿、复原。飞出的网是 web，不要画；后坐由代码做。
        animations:
          - { name: idle, frames: [0, 1, 2, 3], fps: 4 }
          - { name: attack, frames: [4, 5, 6, 7], fps: 16, loop: false }
      - key: spider-2
        kind: sprite
        scene: Play
        size: [82, 82]
        body: [74, 74]
        about: >-
          二级蜘蛛，与 spider-1 同一只，正面。戴竹斗笠，网更密，腹上有白纹。
          底座下缘在 y=78，各帧不动。帧 0-3 待机，缓缓呼吸（±3% 已画在帧里）、细腿轻动；帧 4-7 攻击：扬起前腿、甩出、收腿、复原。飞出的网是 web，不要画；后坐由代码做。
        animations:
          - { name: idle, frames: [0, 1, 2, 3], fps: 4 }
          - { name: attack, frames: [4, 5, 6, 7], fps: 16, loop: false }
      - key: spider-3
        kind: sprite
        scene: Play
        size: [92, 92]
        body: [84, 84]
        about: >-
          三级蜘蛛，与 spider-1 同一只，正面。竹斗笠加朱砂披风，身后是挂露珠的八角大网。也用于获胜画面。
          底座下缘在 y=88，各帧不动。帧 0-3 待机，缓缓呼吸（±3% 已画在帧里）、细腿轻动；帧 4-7 攻击：扬起前腿、甩出、收腿、复原。飞出的网是 web，不要画；后坐由代码做。
        animations:
          - { name: idle, frames: [0, 1, 2, 3], fps: 4 }
          - { name: attack, frames: [4, 5, 6, 7], fps: 16, loop: false }
      - key: sparrow-1
        kind: sprite
        scene: Title
        size: [72, 72]
        body: [64, 64]
        about: >-
          一级麻雀，侧视朝右。赭石色圆身，白颊黑斑，浓墨翅尾，衔一颗茶籽，素身立在短树桩上，喙在 (58,26)。外缘 2 像素纸色边；缩到 60 像素兼作按钮图标。
          底座下缘在 y=68，各帧不动。帧 0-3 待机，缓缓呼吸（±3% 已画在帧里）、尾羽轻翘；帧 4-7 攻击：甩头松喙、空喙振翅、低头、重新衔籽。飞出的茶籽是 seed，不要画；翻转和后坐由代码做。
        animations:
          - { name: idle, frames: [0, 1, 2, 3], fps: 4 }
          - { name: attack, frames: [4, 5, 6, 7], fps: 16, loop: false }
      - key: sparrow-2
        kind: sprite
        scene: Play
        size: [82, 82]
        body: [74, 74]
        about: >-
          二级麻雀，与 sparrow-1 同一只，朝右。戴竹斗笠，翅膀半张，喙在 (66,30)。
          底座下缘在 y=78，各帧不动。帧 0-3 待机，缓缓呼吸（±3% 已画在帧里）、尾羽轻翘；帧 4-7 攻击：甩头松喙、空喙振翅、低头、重新衔籽。飞出的茶籽是 seed，不要画；翻转和后坐由代码做。
        animations:
          - { name: idle, frames: [0, 1, 2, 3], fps: 4 }
          - { name: attack, frames: [4, 5, 6, 7], fps: 16, loop: false }
      - key: sparrow-3
        kind: sprite
        scene: Play
        size: [92, 92]
        body: [84, 84]
        about: >-
          三级麻雀，与 sparrow-1 同一只，朝右。竹斗笠加朱砂披风，双翅全张，脚边一篓茶籽，喙在 (74,34)。也用于获胜画面。
          底座下缘在 y=88，各帧不动。帧 0-3 待机，缓缓呼吸（±3% 已画在帧里）、尾羽轻翘；帧 4-7 攻击：甩头松喙、空喙振翅、低头、重新衔籽。飞出的茶籽是 seed，不要画；翻转和后坐由代码做。
        animations:
          - { name: idle, frames: [0, 1, 2, 3], fps: 4 }
          - { name: attack, frames: [4, 5, 6, 7], fps: 16, loop: false }
  - key: pests-and-items
    images:
      - key: aphid
        kind: sprite
        scene: Play
        size: [56, 44]
        body: [44, 32]
        about: >-
          蚜虫，侧视朝右。藤黄梨形小身子，六条墨线细腿，长触须，朱砂眼；外缘 2 像素纸色边，在淡赭石小路上要醒目。
          脚在 y=38。帧 0-3 原地碎步摇摆。缩到 32 像素宽兼作预告图标。
        animations:
          - { name: walk, frames: [0, 1, 2, 3], fps: 10 }
      - key: grasshopper
        kind: sprite
        scene: Play
        size: [72, 52]
        body: [60, 40]
        about: >-
          蚱蜢，侧视朝右。枯黄绿的瘦长身子，高高折起的浓墨后腿，朱砂眼，外缘 2 像素纸色边。脚在 y=46。
          帧 0 蹲伏、1 蹬腿、2 伸展、3 收腿落地；只画姿势，蹦起的 10 像素由代码加。缩到 32 像素宽兼作预告图标。
        animations:
          - { name: walk, frames: [0, 1, 2, 3], fps: 10 }
      - key: caterpillar
        kind: sprite
        scene: Play
        size: [84, 52]
        body: [72, 36]
        about: >-
          毛虫，侧视朝右。六节胭脂色墨团拱起，枯笔刚毛，黑头朱砂眼，外缘 2 像素纸色边。脚在 y=44。
          帧 0-5 原地一伸一缩：0 伸平，3 拱得最高，再放平。缩到 32 像素宽兼作预告图标。
        animations:
          - { name: walk, frames: [0, 1, 2, 3, 4, 5], fps: 8 }
      - key: beetle
        kind: sprite
        scene: Play
        size: [210, 140]
        body: [180, 120]
        about: >-
          大甲虫首领，侧视朝右，连角几乎占满 210 像素宽。焦墨泼成的独角仙，分叉巨角，厚甲上有飞白和朱砂纹，带刺粗腿，
          怒睁的朱砂眼，外缘 2 像素纸色边。脚在 y=130。帧 0-5 原地沉重迈步、左右晃。也用于失败画面和 32 像素宽的预告图标。
        animations:
          - { name: walk, frames: [0, 1, 2, 3, 4, 5], fps: 6 }
      - key: web
        kind: sprite
        scene: Play
        size: [56, 56]
        body: [50, 50]
        about: 居中的八角蛛网，花青细线衬纸白边，网眼透明。缩到 28 像素作旋转的弹丸，也以 70% 不透明度盖在被减速的害虫身上，在焦墨的大甲虫上也要看得见。
      - key: seed
        kind: sprite
        scene: Play
        size: [22, 22]
        body: [18, 18]
        about: 麻雀投的茶籽，居中。赭石圆籽，一笔浓墨勾边，不分朝向。
      - key: splash
        kind: sprite
        scene: Play
        size: [160, 160]
        about: >-
          墨花，居中的圆形泼墨，中间浓、向外晕淡，四周溅着墨点，半径近 80 但不被画框切到。单帧，晕开和淡去由代码做。
          用于建塔、消灭（56 像素）、茶籽爆开（直径 160 至 200）和大甲虫被消灭（300 像素）。
      - key: coin
        kind: sprite
        scene: Play
        size: [36, 36]
        about: 金币图标，正面。藤黄色方孔铜钱，毛笔勾边，无字。用在顶栏，也缩到 24 像素放在建塔按钮上。
      - key: leaf
        kind: sprite
        scene: Title
        size: [36, 36]
        about: 生命图标兼飘落粒子。一芽两叶的石绿茶叶，芽尖朝上，浓墨叶脉。单帧，飘落和旋转由代码做。
      - key: seal
        kind: sprite
        scene: Title
        size: [130, 130]
        about: >-
          朱砂方印的底，端正居中，无字。边缘斑驳，一圈纸色细内框；x=15 至 115、y=35 至 95 保持纯朱砂，
          供代码叠上两个 48 像素的纸色字。标题画面缩到 72 像素，结算画面从 2 倍大盖下。
  - key: scenery
    images:
      - key: title-backdrop
        kind: background
        scene: Title
        size: [1280, 720]
        about: >-
          标题与结算共用的水墨山水，带纤维的暖宣纸底，不滚动。右半一座层层梯田的茶山，山脚从 (720,490) 到 (1280,490)，
          山顶 (990,140) 有茶垄和草亭，小路盘山而上；身后淡墨远山和云雾，(1170,110) 一轮半径 40 的淡朱日。
          左上角垂下一枝浓墨茶枝，避开 x=230 至 630、y=105 至 280 的标题、印和副题。x<700 的其余部分近乎留白，供放文字、按钮和纸笺；
          y>500 的右下角也近乎留白，角色由代码放在 (830,550) (990,550) (1150,550)，其下 y=605 至 670 有字。不画角色和文字。
      - key: play-backdrop
        kind: background
        scene: Play
        size: [1280, 720]
        about: >-
          略带俯视的水墨梯田山，暖宣纸底，下宽上窄，山顶平台在 (860,130)，不滚动。只用淡墨和很淡的茶绿，墨色不超过 45%。
          淡赭石小路宽 48，两侧枯笔墨边，中线以直线严格连过 (-40,570) (1020,570) (1080,530) (1080,450) (1020,410) (300,410)
          (240,370) (240,290) (300,250) (800,250) (860,210) (860,160)，上坡段画石阶。路之间是弧形田埂、皴擦的石坎和淡绿茶垄；
          左上、右上是远山、松树和云雾。不画空地和茶园：garden 会盖在 x=730 至 990、y=45 至 185；
          12 块空地的中心 (200,490) (400,490) (600,490) (800,490) (990,490) (1170,490) (150,330) (330,330) (540,330) (750,330)
          (960,320) (660,170) 都要落在山体上，周围 50 像素保持素净。顶栏盖住 y<64 的 x=16 至 576 和 x>1020；
          x=30 至 570、y=76 至 108 要淡而静，衬首领的名字和血条；y>624 被底栏遮住。
      - key: garden
        kind: sprite
        scene: Play
        size: [260, 140]
        about: >-
          山顶茶园，略带俯视，比背景浓艳。三行青翠的圆茶丛、一座草顶茶亭、一面无字朱砂小旗，竹篱的门开在底边正中 (130,136)，宽约 48。
          中心放在画面 (860,115)，门正对小路，路的终点在图内 (130,115)。帧 0-3 小旗飘动、茶梢轻摇，其余不动；被啃时的抖动由代码做。
        animations:
          - { name: idle, frames: [0, 1, 2, 3], fps: 4 }
      - key: plot
        kind: sprite
        scene: Play
        size: [84, 60]
        about: >-
          路边空地，中心在 (42,30)。一圈枯笔墨线围出的椭圆平土台，纸色台面，正中一个淡墨十字笔触，边上两簇小草，一看就能点。
          塔画在其中心上方 12 像素。96×96 的点击区、朱砂选中圈和脉动由代码做。
      - key: mist
        kind: sprite
        scene: Title
        size: [520, 110]
        about: 一缕横向云雾，纸白色半透明，四边完全晕开到透明，几道极淡的墨色云纹。不平铺，由代码横飘：标题画面在 y=330，战场在 y=130（40% 不透明度）。
  - key: sound
    sounds:
      - { key: tap, scene: Title, about: "选中和按按钮：一声轻木鱼，0.08 秒。" }
      - { key: build, scene: Play, about: "建塔和结算盖印：沉实的一声落印，带一个古筝低音，0.3 秒。" }
      - { key: upgrade, scene: Play, about: "升级：古筝 D 宫五声音阶上行刮奏，0.5 秒。" }
      - { key: sell, scene: Play, about: "卖塔和清波奖励：几枚铜钱叮当，0.3 秒。" }
      - { key: lick, scene: Play, about: "青蛙吐舌：很轻的一声水滴，0.07 秒。响得很频繁，不能刺耳。" }
      - { key: spit, scene: Play, about: "蜘蛛吐网：很轻的丝线嗖声，0.12 秒。响得很频繁，不能刺耳。" }
      - { key: burst, scene: Play, about: "茶籽爆开：一声短雀鸣接闷闷的噗声，0.25 秒。" }
      - { key: pop, scene: Play, about: "消灭害虫：墨滴落纸的啪嗒，0.12 秒。" }
      - { key: bite, scene: Play, about: "害虫进园：啃叶的咔嚓加一记低鼓，0.35 秒。" }
      - { key: gong, scene: Play, about: "开波：一记铜锣，1.2 秒。大甲虫出场时由代码降低八度播放，降后仍要听得清。" }
      - { key: win, scene: Play, about: "获胜：竹笛与古筝明亮的上行乐句，D 宫五声，2 秒。" }
      - { key: lose, scene: Play, about: "失败：三个下行的低沉拨弦，D 宫五声，1.8 秒。" }
      - { key: music, kind: music, scene: Title, about: "清幽的山间国乐，8 小节无缝循环，D 宫五声，每分钟 88 拍：古筝分解和弦、竹笛旋律、轻木鱼。从第一次操作起贯穿三个画面，两倍速时不变速。" }
by_code: []
