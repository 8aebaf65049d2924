# 场景脚本和机器人依赖的名字与 data。state 的含义见 src/frame/state.ts。
#
# Title   titleText、startButton、bestText（有记录时才显示）、helpPanel（说明纸笺）；图按素材名命名。
# Result  resultTitle、againButton、homeButton；seal 只在获胜时有；图按素材名命名。
# Play
#   plot        12 块空地的图。data: id（1 至 12）。
#   tower       每座塔的精灵，不论种类等级都叫 tower。data: plot、kind（frog/spider/sparrow）、level（1 至 3）。
#   aphid、grasshopper、caterpillar、beetle
#               路上活着的害虫精灵；被消灭或进园后立即不再用这个名字。data:
#                 progress  沿小路走过的像素，0 至约 2851    （脚本会 set：害虫移到那里）
#                 hp        当前血量                          （脚本会 set：不大于 0 即照常被消灭、给赏金）
#                 speed     未减速时的像素/秒，0 为原地不动   （脚本会 set）
#                 maxHp、slow（当前减速比例：0、0.4、0.5、0.6）
#               规则必须在下一步采用被 set 的值。
#   pestBar     受伤害虫头顶的血条，data: value。  bossBar（data: value）、bossName 是首领的血条和名字。
#   web、seed   飞行中的弹丸；slowWeb 是盖在被减速害虫身上的网；splash 是墨花（都是精灵，不是粒子）。
#   rangeCircle 射程圈，x、y 是空地中心，data: radius。  selectRing 是朱砂选中圈，x、y 是空地中心。
#   goldText「金币 130」、livesText「生命 10」、waveText「第 1/8 波」、hintText（引导小纸条上的字）、
#   statusText「下一波 5 秒」或「剩余害虫 6」、towerTitle「青蛙 一级」、towerStats（数值那一行）。
#   previewIcon 预告的虫图（不可叫虫名）；previewCount 是它旁边的数字，如「12」，data: kind。
#   frogButton、spiderButton、sparrowButton（选中塔时隐藏），upgradeButton、sellButton（只在选中塔时显示），
#   speedButton、callButton（提前迎战）。按钮的 data: enabled。「青蛙 50」「升级 60」等各是一个完整的 Text。
#
# 第一段小路上 x = progress - 40，y = 570。queue 里 at: 999 的那只虫只是为了让这一波不结束。
scenarios:

  - name: 标题画面写着玩法和最佳记录
    covers: [R16, R17]
    about: time
    given: { scene: Title, state: { best: 7 } }
    steps:
      - until: { scene: Title, text: ["守茶园", "挡住八波害虫，保卫山顶的茶园", "开始守园", "最佳：剩余生命 7"], within: 2 }
      - until: { text: ["点路边空地，再点下方按钮建塔", "点已建的塔，可升级或半价卖掉", "右上角可以暂停，也可以开两倍速", "青蛙", "蜘蛛", "麻雀", "单体快攻", "吐网减速", "范围伤害"], within: 2 }
      - expect: { objects: { title-backdrop: { texture: title-backdrop, visible: true }, frog-1: { texture: frog-1, visible: true }, spider-1: { texture: spider-1, visible: true }, sparrow-1: { texture: sparrow-1, visible: true }, seal: { texture: seal, visible: true } } }

  - name: 开始守园，三秒后第一波出场
    covers: [R1, R13]
    steps:
      - until: { scene: Title, objects: { startButton: { visible: true }, bestText: { visible: false } }, within: 2 }
      - click: { name: startButton }
      - until: { scene: Play, state: { gold: 130, lives: 10, wave: 1, wavesCleared: 0, kills: 0, speed: 1, selectedPlot: 0, phase: countdown, outcome: none }, objects: { goldText: { text: "金币 130", visible: true }, livesText: { text: "生命 10", visible: true }, waveText: { text: "第 1/8 波", visible: true }, statusText: { text: "下一波 3 秒", visible: true }, tower: { count: 0 }, plot: { count: 12 } }, within: 1 }
      - expect: { objects: { garden: { texture: garden, x: { min: 852, max: 868 }, y: { min: 107, max: 123 } }, plot: { texture: plot }, play-backdrop: { texture: play-backdrop } } }
      - wait: 2.4
      - expect: { objects: { aphid: { count: 0 }, statusText: { text: "下一波 1 秒", visible: true } } }
      - until: { state: { phase: wave, gold: 130, wave: 1 }, objects: { aphid: { count: 1, x: { max: 0 }, y: { min: 564, max: 576 } } }, sound: gong, within: 1 }
      - wait: 1
      - expect: { objects: { aphid: { count: 1 }, statusText: { text: "剩余害虫 6", visible: true } } }
      - until: { objects: { aphid: { count: 2 } }, within: 0.4 }
      # 中途回首页，按回车是全新的一局
      - click: { x: 600, y: 490 }
      - press: Digit1
      - press: KeyF
      - set: { state: { lives: 4 } }
      - press: Escape
      - click: { name: quitButton }
      - until: { scene: Title, objects: { bestText: { visible: false } }, within: 1 }
      - wait: 0.5
      - press: Enter
      - until: { scene: Play, state: { gold: 130, lives: 10, wave: 1, wavesCleared: 0, kills: 0, speed: 1, selectedPlot: 0, phase: countdown, outcome: none, paused: false }, objects: { goldText: { text: "金币 130", visible: true }, livesText: { text: "生命 10", visible: true }, waveText: { text: "第 1/8 波", visible: true }, tower: { count: 0 }, aphid: { count: 0 } }, within: 1 }

  - name: 四种害虫沿小路爬行，进园扣生命
    covers: [R1, R2, R13]
    about: time
    given: { scene: Play }
    steps:
      - set: { state: { lives: 15, phase: wave, waveTime: 0, queue: [{ kind: aphid, at: 0, progress: 140 }, { kind: grasshopper, at: 0, progress: 290 }, { kind: caterpillar, at: 0, progress: 440 }, { kind: beetle, at: 0, progress: 590 }, { kind: aphid, at: 999 }] } }
      - until: { objects: { aphid: { texture: aphid, data: { hp: 30, maxHp: 30 } }, grasshopper: { texture: grasshopper, data: { hp: 45, maxHp: 45 } }, caterpillar: { texture: caterpillar, data: { hp: 140, maxHp: 140 } }, beetle: { texture: beetle, data: { hp: 1800, maxHp: 1800 } } }, within: 0.5 }
      - mark: true
      - wait: 2
      - expect: { objects: { aphid: { x: { changed_by: { min: 171, max: 209 } }, y: { min: 556, max: 584 } }, grasshopper: { x: { changed_by: { min: 288, max: 352 } }, y: { min: 556, max: 584 } }, caterpillar: { x: { changed_by: { min: 126, max: 154 } }, y: { min: 556, max: 584 } }, beetle: { x: { changed_by: { min: 99, max: 121 } }, y: { min: 556, max: 584 } } } }
      # 其余每一段路的中点
      - set: { objects: { aphid: { data: { speed: 0 } } } }
      - set: { objects: { aphid: { data: { progress: 1096 } } } }
      - until: { objects: { aphid: { x: { min: 1044, max: 1056 }, y: { min: 544, max: 556 } } }, within: 0.3 }
      - set: { objects: { aphid: { data: { progress: 1172 } } } }
      - until: { objects: { aphid: { x: { min: 1074, max: 1086 }, y: { min: 484, max: 496 } } }, within: 0.3 }
      - set: { objects: { aphid: { data: { progress: 1248 } } } }
      - until: { objects: { aphid: { x: { min: 1044, max: 1056 }, y: { min: 424, max: 436 } } }, within: 0.3 }
      - set: { objects: { aphid: { data: { progress: 1644 } } } }
      - until: { objects: { aphid: { x: { min: 654, max: 666 }, y: { min: 404, max: 416 } } }, within: 0.3 }
      - set: { objects: { aphid: { data: { progress: 2040 } } } }
      - until: { objects: { aphid: { x: { min: 264, max: 276 }, y: { min: 384, max: 396 } } }, within: 0.3 }
      - set: { objects: { aphid: { data: { progress: 2116 } } } }
      - until: { objects: { aphid: { x: { min: 234, max: 246 }, y: { min: 324, max: 336 } } }, within: 0.3 }
      - set: { objects: { aphid: { data: { progress: 2192 } } } }
      - until: { objects: { aphid: { x: { min: 264, max: 276 }, y: { min: 264, max: 276 } } }, within: 0.3 }
      - set: { objects: { aphid: { data: { progress: 2478 } } } }
      - until: { objects: { aphid: { x: { min: 544, max: 556 }, y: { min: 244, max: 256 } } }, within: 0.3 }
      - set: { objects: { aphid: { data: { progress: 2764 } } } }
      - until: { objects: { aphid: { x: { min: 824, max: 836 }, y: { min: 224, max: 236 } } }, within: 0.3 }
      - set: { objects: { aphid: { data: { progress: 2826 } } } }
      - until: { objects: { aphid: { x: { min: 854, max: 866 }, y: { min: 179, max: 191 } } }, within: 0.3 }
      - set: { objects: { aphid: { data: { progress: 2840 } } } }
      - wait: 0.3
      - expect: { state: { lives: 15 }, objects: { aphid: { count: 1 } } }
      - mark: true
      - set: { objects: { aphid: { data: { progress: 2840, speed: 95 } } } }
      - until: { state: { lives: 14, gold: 130, kills: 0 }, objects: { livesText: { text: "生命 14", visible: true }, aphid: { count: 0 } }, sound: bite, within: 0.6 }
      - wait: 0.4
      - mark: true
      - set: { objects: { grasshopper: { data: { progress: 2840 } } } }
      - until: { state: { lives: 13, gold: 130, kills: 0 }, objects: { livesText: { text: "生命 13", visible: true }, grasshopper: { count: 0 } }, sound: bite, within: 0.6 }
      - wait: 0.4
      - mark: true
      - set: { objects: { caterpillar: { data: { progress: 2840 } } } }
      - until: { state: { lives: 11, gold: 130, kills: 0 }, objects: { livesText: { text: "生命 11", visible: true }, caterpillar: { count: 0 } }, sound: bite, within: 0.6 }
      - wait: 0.4
      - mark: true
      - set: { objects: { beetle: { data: { progress: 2840 } } } }
      - until: { state: { lives: 1, gold: 130, kills: 0 }, objects: { livesText: { text: "生命 1", visible: true }, beetle: { count: 0 } }, sound: bite, within: 0.6 }
      - wait: 0.4
      - wait: 1.5
      - expect: { scene: Play, state: { lives: 1, outcome: none } }

  - name: 只能在十二块空地上建塔，每块一座
    covers: [R3, R9, R13]
    given: { scene: Play, state: { gold: 1000, countdown: 99 } }
    steps:
      - until: { text: ["青蛙 50", "蜘蛛 60", "麻雀 80", "单体，射速快", "吐网减速", "范围伤害"], objects: { hintText: { text: "点一块路边空地", visible: true } }, within: 1 }
      - mark: true
      - click: { x: 644, y: 530 }
      - until: { state: { selectedPlot: 3 }, objects: { hintText: { text: "点下方按钮建塔", visible: true }, selectRing: { x: { min: 596, max: 604 }, y: { min: 486, max: 494 } } }, sound: tap, within: 0.5 }
      # 点顶栏、底栏不取消；点击区外的梯田、小路会取消，也建不了塔
      - click: { x: 490, y: 36 }
      - click: { x: 1100, y: 640 }
      - expect: { state: { selectedPlot: 3 } }
      - click: { x: 656, y: 490 }
      - click: { name: frogButton }
      - until: { state: { selectedPlot: 0, gold: 1000 }, objects: { hintText: { text: "请先点一块路边空地", visible: true }, tower: { count: 0 }, frogButton: { visible: true, data: { enabled: true } }, selectRing: { visible: false } }, within: 0.5 }
      - until: { not: { text: "请先点一块路边空地" }, within: 2.2 }
      - click: { x: 600, y: 490 }
      - click: { x: 700, y: 570 }
      - click: { name: spiderButton }
      - until: { state: { selectedPlot: 0, gold: 1000 }, objects: { hintText: { text: "请先点一块路边空地", visible: true }, tower: { count: 0 } }, within: 0.5 }
      - mark: true
      - click: { x: 200, y: 490 }
      - click: { name: frogButton }
      - until: { state: { gold: 950, selectedPlot: 1 }, objects: { tower: { texture: frog-1, x: { min: 196, max: 204 }, y: { min: 472, max: 484 }, data: { plot: 1, kind: frog, level: 1 } }, goldText: { text: "金币 950", visible: true } }, sound: build, within: 0.5 }
      - until: { objects: { hintText: { text: "点塔可以升级或卖掉", visible: true } }, within: 2 }
      - click: { x: 400, y: 490 }
      - click: { name: spiderButton }
      - until: { state: { gold: 890, selectedPlot: 2 }, objects: { tower: { texture: spider-1, x: { min: 396, max: 404 }, y: { min: 472, max: 484 }, data: { plot: 2, kind: spider, level: 1 } } }, within: 0.5 }
      - click: { x: 600, y: 490 }
      - click: { name: sparrowButton }
      - until: { state: { gold: 810, selectedPlot: 3 }, objects: { tower: { texture: sparrow-1, x: { min: 596, max: 604 }, y: { min: 472, max: 484 }, data: { plot: 3, kind: sparrow, level: 1 } } }, within: 0.5 }
      - click: { x: 800, y: 490 }
      - press: Digit1
      - until: { state: { gold: 760, selectedPlot: 4 }, objects: { tower: { texture: frog-1, x: { min: 796, max: 804 }, y: { min: 472, max: 484 }, data: { plot: 4, kind: frog, level: 1 } } }, within: 0.5 }
      - click: { x: 990, y: 490 }
      - press: Digit2
      - until: { state: { gold: 700, selectedPlot: 5 }, objects: { tower: { texture: spider-1, x: { min: 986, max: 994 }, y: { min: 472, max: 484 }, data: { plot: 5, kind: spider, level: 1 } } }, within: 0.5 }
      - click: { x: 1170, y: 490 }
      - press: Digit3
      - until: { state: { gold: 620, selectedPlot: 6 }, objects: { tower: { texture: sparrow-1, x: { min: 1166, max: 1174 }, y: { min: 472, max: 484 }, data: { plot: 6, kind: sparrow, level: 1 } } }, within: 0.5 }
      - click: { x: 150, y: 330 }
      - press: Digit1
      - until: { state: { gold: 570, selectedPlot: 7 }, objects: { tower: { texture: frog-1, x: { min: 146, max: 154 }, y: { min: 312, max: 324 }, data: { plot: 7, kind: frog, level: 1 } } }, within: 0.5 }
      - click: { x: 330, y: 330 }
      - press: Digit2
      - until: { state: { gold: 510, selectedPlot: 8 }, objects: { tower: { texture: spider-1, x: { min: 326, max: 334 }, y: { min: 312, max: 324 }, data: { plot: 8, kind: spider, level: 1 } } }, within: 0.5 }
      - click: { x: 540, y: 330 }
      - press: Digit3
      - until: { state: { gold: 430, selectedPlot: 9 }, objects: { tower: { texture: sparrow-1, x: { min: 536, max: 544 }, y: { min: 312, max: 324 }, data: { plot: 9, kind: sparrow, level: 1 } } }, within: 0.5 }
      - click: { x: 750, y: 330 }
      - press: Digit1
      - until: { state: { gold: 380, selectedPlot: 10 }, objects: { tower: { texture: frog-1, x: { min: 746, max: 754 }, y: { min: 312, max: 324 }, data: { plot: 10, kind: frog, level: 1 } } }, within: 0.5 }
      - click: { x: 960, y: 320 }
      - press: Digit2
      - until: { state: { gold: 320, selectedPlot: 11 }, objects: { tower: { texture: spider-1, x: { min: 956, max: 964 }, y: { min: 302, max: 314 }, data: { plot: 11, kind: spider, level: 1 } } }, within: 0.5 }
      - click: { x: 660, y: 170 }
      - press: Digit3
      - until: { state: { gold: 240, selectedPlot: 12 }, objects: { tower: { texture: sparrow-1, x: { min: 656, max: 664 }, y: { min: 152, max: 164 }, data: { plot: 12, kind: sparrow, level: 1 } } }, within: 0.5 }
      - click: { x: 200, y: 490 }
      - press: Digit2
      - wait: 0.3
      - expect: { state: { gold: 240, selectedPlot: 1 }, objects: { tower: { count: 12 }, frogButton: { visible: false }, goldText: { text: "金币 240", visible: true } } }
      - until: { objects: { hintText: { visible: false } }, within: 4.5 }

  - name: 差一枚金币按钮就变灰，够了立即恢复
    covers: [R10, R3, R7]
    given: { scene: Play, state: { countdown: 99 } }
    steps:
      - click: { x: 400, y: 490 }
      - set: { state: { gold: 49 } }
      - until: { objects: { frogButton: { visible: true, data: { enabled: false } } }, within: 0.5 }
      - click: { name: frogButton }
      - press: Digit1
      - expect: { state: { gold: 49 }, objects: { tower: { count: 0 } } }
      - set: { state: { gold: 50 } }
      - until: { objects: { frogButton: { visible: true, data: { enabled: true } } }, within: 0.5 }
      - click: { name: frogButton }
      - until: { state: { gold: 0 }, objects: { tower: { data: { plot: 2, level: 1 } } }, within: 0.5 }
      - wait: 0.35
      - set: { state: { gold: 59 } }
      - until: { objects: { upgradeButton: { visible: true, data: { enabled: false } } }, within: 0.5 }
      - click: { name: upgradeButton }
      - press: KeyU
      - expect: { state: { gold: 59 }, objects: { tower: { data: { plot: 2, level: 1 } } } }
      - set: { state: { gold: 60 } }
      - until: { objects: { upgradeButton: { visible: true, data: { enabled: true } } }, within: 0.5 }
      - click: { name: upgradeButton }
      - until: { state: { gold: 0 }, objects: { tower: { data: { plot: 2, level: 2 } } }, within: 0.5 }
      - wait: 0.35
      - set: { state: { gold: 89 } }
      - until: { objects: { upgradeButton: { visible: true, data: { enabled: false } } }, within: 0.5 }
      - click: { name: upgradeButton }
      - press: KeyU
      - expect: { state: { gold: 89 }, objects: { tower: { data: { plot: 2, level: 2 } } } }
      - set: { state: { gold: 90 } }
      - until: { objects: { upgradeButton: { visible: true, data: { enabled: true } } }, within: 0.5 }
      - click: { name: upgradeButton }
      - until: { state: { gold: 0 }, objects: { tower: { data: { plot: 2, level: 3 } } }, within: 0.5 }
      - wait: 0.35
      - click: { x: 600, y: 490 }
      - set: { state: { gold: 59 } }
      - until: { objects: { spiderButton: { visible: true, data: { enabled: false } } }, within: 0.5 }
      - click: { name: spiderButton }
      - press: Digit2
      - expect: { state: { gold: 59 }, objects: { tower: { count: 1 } } }
      - set: { state: { gold: 60 } }
      - until: { objects: { spiderButton: { visible: true, data: { enabled: true } } }, within: 0.5 }
      - click: { name: spiderButton }
      - until: { state: { gold: 0 }, objects: { tower: { data: { plot: 3, level: 1 } } }, within: 0.5 }
      - wait: 0.35
      - set: { state: { gold: 49 } }
      - until: { objects: { upgradeButton: { visible: true, data: { enabled: false } } }, within: 0.5 }
      - click: { name: upgradeButton }
      - press: KeyU
      - expect: { state: { gold: 49 }, objects: { tower: { data: { plot: 3, level: 1 } } } }
      - set: { state: { gold: 50 } }
      - until: { objects: { upgradeButton: { visible: true, data: { enabled: true } } }, within: 0.5 }
      - click: { name: upgradeButton }
      - until: { state: { gold: 0 }, objects: { tower: { data: { plot: 3, level: 2 } } }, within: 0.5 }
      - wait: 0.35
      - set: { state: { gold: 69 } }
      - until: { objects: { upgradeButton: { visible: true, data: { enabled: false } } }, within: 0.5 }
      - click: { name: upgradeButton }
      - press: KeyU
      - expect: { state: { gold: 69 }, objects: { tower: { data: { plot: 3, level: 2 } } } }
      - set: { state: { gold: 70 } }
      - until: { objects: { upgradeButton: { visible: true, data: { enabled: true } } }, within: 0.5 }
      - click: { name: upgradeButton }
      - until: { state: { gold: 0 }, objects: { tower: { data: { plot: 3, level: 3 } } }, within: 0.5 }
      - wait: 0.35
      - click: { x: 800, y: 490 }
      - set: { state: { gold: 79 } }
      - until: { objects: { sparrowButton: { visible: true, data: { enabled: false } } }, within: 0.5 }
      - click: { name: sparrowButton }
      - press: Digit3
      - expect: { state: { gold: 79 }, objects: { tower: { count: 2 } } }
      - set: { state: { gold: 80 } }
      - until: { objects: { sparrowButton: { visible: true, data: { enabled: true } } }, within: 0.5 }
      - click: { name: sparrowButton }
      - until: { state: { gold: 0 }, objects: { tower: { data: { plot: 4, level: 1 } } }, within: 0.5 }
      - wait: 0.35
      - set: { state: { gold: 79 } }
      - until: { objects: { upgradeButton: { visible: true, data: { enabled: false } } }, within: 0.5 }
      - click: { name: upgradeButton }
      - press: KeyU
      - expect: { state: { gold: 79 }, objects: { tower: { data: { plot: 4, level: 1 } } } }
      - set: { state: { gold: 80 } }
      - until: { objects: { upgradeButton: { visible: true, data: { enabled: true } } }, within: 0.5 }
      - click: { name: upgradeButton }
      - until: { state: { gold: 0 }, objects: { tower: { data: { plot: 4, level: 2 } } }, within: 0.5 }
      - wait: 0.35
      - set: { state: { gold: 119 } }
      - until: { objects: { upgradeButton: { visible: true, data: { enabled: false } } }, within: 0.5 }
      - click: { name: upgradeButton }
      - press: KeyU
      - expect: { state: { gold: 119 }, objects: { tower: { data: { plot: 4, level: 2 } } } }
      - set: { state: { gold: 120 } }
      - until: { objects: { upgradeButton: { visible: true, data: { enabled: true } } }, within: 0.5 }
      - click: { name: upgradeButton }
      - until: { state: { gold: 0 }, objects: { tower: { data: { plot: 4, level: 3 } } }, within: 0.5 }
      - wait: 0.35

  - name: 每种塔升级两次，每一级都半价卖掉
    covers: [R7, R8]
    given: { scene: Play, state: { gold: 2000, countdown: 99 } }
    steps:
      # 青蛙，一级时卖掉
      - click: { x: 600, y: 490 }
      - press: Digit1
      - wait: 0.3
      - until: { state: { gold: 1950 }, text: ["伤害 8", "射程 150", "间隔 0.5 秒", "升级 60", "卖掉 +25"], objects: { towerTitle: { text: "青蛙 一级", visible: true }, tower: { count: 1, texture: frog-1, data: { level: 1 } }, upgradeButton: { visible: true, data: { enabled: true } } }, within: 0.5 }
      - mark: true
      - click: { name: sellButton }
      - until: { state: { gold: 1975, selectedPlot: 0 }, objects: { tower: { count: 0 }, sellButton: { visible: false } }, sound: sell, within: 0.6 }
      # 青蛙，二级时卖掉
      - click: { x: 600, y: 490 }
      - press: Digit1
      - wait: 0.3
      - mark: true
      - click: { name: upgradeButton }
      - until: { sound: upgrade, within: 0.5 }
      - until: { state: { gold: 1865 }, text: ["伤害 15", "射程 160", "间隔 0.45 秒", "升级 90", "卖掉 +55"], objects: { towerTitle: { text: "青蛙 二级", visible: true }, tower: { count: 1, texture: frog-2, data: { level: 2 } }, upgradeButton: { visible: true, data: { enabled: true } } }, within: 0.5 }
      - mark: true
      - press: KeyS
      - until: { state: { gold: 1920, selectedPlot: 0 }, objects: { tower: { count: 0 }, sellButton: { visible: false } }, sound: sell, within: 0.6 }
      # 青蛙，三级时卖掉
      - click: { x: 600, y: 490 }
      - press: Digit1
      - wait: 0.3
      - press: KeyU
      - wait: 0.2
      - press: KeyU
      - wait: 0.2
      - until: { state: { gold: 1720 }, text: ["伤害 26", "射程 170", "间隔 0.4 秒", "已满级", "卖掉 +100"], objects: { towerTitle: { text: "青蛙 三级", visible: true }, tower: { count: 1, texture: frog-3, data: { level: 3 } }, upgradeButton: { visible: true, data: { enabled: false } } }, within: 0.5 }
      - click: { name: upgradeButton }
      - press: KeyU
      - expect: { state: { gold: 1720 }, objects: { tower: { data: { level: 3 } } } }
      - mark: true
      - click: { name: sellButton }
      - until: { state: { gold: 1820, selectedPlot: 0 }, objects: { tower: { count: 0 }, sellButton: { visible: false } }, sound: sell, within: 0.6 }
      # 蜘蛛，一级时卖掉
      - click: { x: 600, y: 490 }
      - press: Digit2
      - wait: 0.3
      - until: { state: { gold: 1760 }, text: ["伤害 3", "射程 150", "减速 40%", "升级 50", "卖掉 +30"], objects: { towerTitle: { text: "蜘蛛 一级", visible: true }, tower: { count: 1, texture: spider-1, data: { level: 1 } }, upgradeButton: { visible: true, data: { enabled: true } } }, within: 0.5 }
      - mark: true
      - click: { name: sellButton }
      - until: { state: { gold: 1790, selectedPlot: 0 }, objects: { tower: { count: 0 }, sellButton: { visible: false } }, sound: sell, within: 0.6 }
      # 蜘蛛，二级时卖掉
      - click: { x: 600, y: 490 }
      - press: Digit2
      - wait: 0.3
      - mark: true
      - click: { name: upgradeButton }
      - until: { sound: upgrade, within: 0.5 }
      - until: { state: { gold: 1680 }, text: ["伤害 6", "射程 165", "减速 50%", "升级 70", "卖掉 +55"], objects: { towerTitle: { text: "蜘蛛 二级", visible: true }, tower: { count: 1, texture: spider-2, data: { level: 2 } }, upgradeButton: { visible: true, data: { enabled: true } } }, within: 0.5 }
      - mark: true
      - press: KeyS
      - until: { state: { gold: 1735, selectedPlot: 0 }, objects: { tower: { count: 0 }, sellButton: { visible: false } }, sound: sell, within: 0.6 }
      # 蜘蛛，三级时卖掉
      - click: { x: 600, y: 490 }
      - press: Digit2
      - wait: 0.3
      - press: KeyU
      - wait: 0.2
      - press: KeyU
      - wait: 0.2
      - until: { state: { gold: 1555 }, text: ["伤害 10", "射程 180", "减速 60%", "已满级", "卖掉 +90"], objects: { towerTitle: { text: "蜘蛛 三级", visible: true }, tower: { count: 1, texture: spider-3, data: { level: 3 } }, upgradeButton: { visible: true, data: { enabled: false } } }, within: 0.5 }
      - click: { name: upgradeButton }
      - press: KeyU
      - expect: { state: { gold: 1555 }, objects: { tower: { data: { level: 3 } } } }
      - mark: true
      - click: { name: sellButton }
      - until: { state: { gold: 1645, selectedPlot: 0 }, objects: { tower: { count: 0 }, sellButton: { visible: false } }, sound: sell, within: 0.6 }
      # 麻雀，一级时卖掉
      - click: { x: 600, y: 490 }
      # 双击建塔按钮不会误卖
      - click: { x: 740, y: 672 }
      - click: { x: 740, y: 672 }
      - wait: 0.3
      - until: { state: { gold: 1565 }, text: ["伤害 18", "射程 170", "范围 80", "升级 80", "卖掉 +40"], objects: { towerTitle: { text: "麻雀 一级", visible: true }, tower: { count: 1, texture: sparrow-1, data: { level: 1 } }, upgradeButton: { visible: true, data: { enabled: true } } }, within: 0.5 }
      - mark: true
      - click: { name: sellButton }
      - until: { state: { gold: 1605, selectedPlot: 0 }, objects: { tower: { count: 0 }, sellButton: { visible: false } }, sound: sell, within: 0.6 }
      # 麻雀，二级时卖掉
      - click: { x: 600, y: 490 }
      - press: Digit3
      - wait: 0.3
      - mark: true
      - click: { name: upgradeButton }
      - until: { sound: upgrade, within: 0.5 }
      - until: { state: { gold: 1445 }, text: ["伤害 34", "射程 180", "范围 90", "升级 120", "卖掉 +80"], objects: { towerTitle: { text: "麻雀 二级", visible: true }, tower: { count: 1, texture: sparrow-2, data: { level: 2 } }, upgradeButton: { visible: true, data: { enabled: true } } }, within: 0.5 }
      - mark: true
      - press: KeyS
      - until: { state: { gold: 1525, selectedPlot: 0 }, objects: { tower: { count: 0 }, sellButton: { visible: false } }, sound: sell, within: 0.6 }
      # 麻雀，三级时卖掉
      - click: { x: 600, y: 490 }
      - press: Digit3
      - wait: 0.3
      - press: KeyU
      - wait: 0.2
      - press: KeyU
      - wait: 0.2
      - until: { state: { gold: 1245 }, text: ["伤害 56", "射程 190", "范围 100", "已满级", "卖掉 +140"], objects: { towerTitle: { text: "麻雀 三级", visible: true }, tower: { count: 1, texture: sparrow-3, data: { level: 3 } }, upgradeButton: { visible: true, data: { enabled: false } } }, within: 0.5 }
      - click: { name: upgradeButton }
      - press: KeyU
      - expect: { state: { gold: 1245 }, objects: { tower: { data: { level: 3 } } } }
      - mark: true
      - click: { name: sellButton }
      - until: { state: { gold: 1385, selectedPlot: 0 }, objects: { tower: { count: 0 }, sellButton: { visible: false } }, sound: sell, within: 0.6 }

  - name: 青蛙三级的射程、伤害和射速，只打最远的一只
    covers: [R4, R7]
    given: { scene: Play, state: { gold: 1000 } }
    steps:
      - set: { state: { phase: wave, waveTime: 0, queue: [{ kind: aphid, at: 0, progress: 100, hp: 1000, speed: 0 }, { kind: caterpillar, at: 0, progress: 240, hp: 1000, speed: 0 }, { kind: grasshopper, at: 0, progress: 160, hp: 1000, speed: 0 }, { kind: beetle, at: 0, progress: 340, hp: 1000, speed: 0 }, { kind: aphid, at: 999 }] } }
      - until: { objects: { caterpillar: { count: 1 } }, within: 0.5 }
      - click: { x: 600, y: 490 }
      # 一级：射程 150 外 4 像素不打，内 4 像素才打
      - set: { objects: { caterpillar: { data: { progress: 772, speed: 0, hp: 1000 } } } }
      - press: Digit1
      - wait: 0.6
      - expect: { objects: { caterpillar: { data: { hp: 1000 } } } }
      - mark: true
      - set: { objects: { caterpillar: { data: { progress: 762 } } } }
      - until: { objects: { caterpillar: { data: { hp: 992 } } }, within: 0.32 }
      - wait: 0.43
      - expect: { objects: { caterpillar: { data: { hp: 992 } } }, sound: lick }
      - until: { objects: { caterpillar: { data: { hp: 984 } } }, within: 0.16 }
      # 二级：射程 160 外 4 像素不打，内 4 像素才打
      - set: { objects: { caterpillar: { data: { progress: 783, speed: 0, hp: 1000 } } } }
      - press: KeyU
      - wait: 0.67
      - expect: { objects: { caterpillar: { data: { hp: 1000 } } } }
      - mark: true
      - set: { objects: { caterpillar: { data: { progress: 774 } } } }
      - until: { objects: { caterpillar: { data: { hp: 985 } } }, within: 0.32 }
      - wait: 0.39
      - expect: { objects: { caterpillar: { data: { hp: 985 } } }, sound: lick }
      - until: { objects: { caterpillar: { data: { hp: 970 } } }, within: 0.15 }
      # 三级：射程 170 外 4 像素不打，内 4 像素才打
      - set: { objects: { caterpillar: { data: { progress: 795, speed: 0, hp: 1000 } } } }
      - press: KeyU
      - wait: 0.62
      - expect: { objects: { caterpillar: { data: { hp: 1000 } } } }
      - mark: true
      - set: { objects: { caterpillar: { data: { progress: 785 } } } }
      - until: { objects: { caterpillar: { data: { hp: 974 } } }, within: 0.32 }
      - wait: 0.34
      - expect: { objects: { caterpillar: { data: { hp: 974 } } }, sound: lick }
      - until: { objects: { caterpillar: { data: { hp: 948 } } }, within: 0.13 }
      # 三只在射程内，只有爬得最远的毛虫挨打
      - set: { objects: { aphid: { data: { progress: 640 } }, grasshopper: { data: { progress: 675 } }, caterpillar: { data: { progress: 690, hp: 1000 } }, beetle: { data: { progress: 940 } } } }
      - until: { objects: { caterpillar: { data: { hp: 948 } } }, within: 1.2 }
      - expect: { objects: { aphid: { data: { hp: 1000 } }, grasshopper: { data: { hp: 1000 } }, beetle: { data: { hp: 1000 } } } }

  - name: 蜘蛛三级的射程、伤害和减速
    covers: [R5, R7]
    given: { scene: Play, state: { gold: 1000 } }
    steps:
      - set: { state: { phase: wave, waveTime: 0, queue: [{ kind: aphid, at: 0, progress: 100, hp: 1000, speed: 0 }, { kind: caterpillar, at: 0, progress: 240, hp: 1000, speed: 0 }, { kind: grasshopper, at: 0, progress: 160, hp: 1000, speed: 0 }, { kind: beetle, at: 0, progress: 340, hp: 1000, speed: 0 }, { kind: aphid, at: 999 }] } }
      - until: { objects: { caterpillar: { count: 1 } }, within: 0.5 }
      - click: { x: 600, y: 490 }
      # 一级：射程 150 外 4 像素不打，内 4 像素才打
      - set: { objects: { caterpillar: { data: { progress: 772, speed: 0, hp: 1000 } } } }
      - press: Digit2
      - wait: 0.6
      - expect: { objects: { caterpillar: { data: { hp: 1000 } } } }
      - mark: true
      - set: { objects: { caterpillar: { data: { progress: 762 } } } }
      - until: { objects: { caterpillar: { data: { hp: 1000 } }, web: { texture: web, visible: true } }, within: 0.2 }
      - until: { objects: { caterpillar: { data: { hp: 997 } } }, within: 0.4 }
      - wait: 0.69
      - expect: { objects: { caterpillar: { data: { hp: 997 } } }, sound: spit }
      - until: { objects: { caterpillar: { data: { hp: 994 } } }, within: 0.24 }
      - set: { objects: { caterpillar: { data: { progress: 580, speed: 160 } } } }
      - wait: 0.1
      - mark: true
      - wait: 0.5
      - expect: { objects: { caterpillar: { x: { changed_by: { min: 44, max: 52 } }, data: { slow: { min: 0.39, max: 0.41 } } }, slowWeb: { texture: web, count: 1 }, aphid: { data: { hp: 1000, slow: 0 } } } }
      # 二级：射程 165 外 4 像素不打，内 4 像素才打
      - set: { objects: { caterpillar: { data: { progress: 789, speed: 0, hp: 1000 } } } }
      - wait: 0.3
      - set: { objects: { caterpillar: { data: { hp: 1000 } } } }
      - press: KeyU
      - wait: 0.9
      - expect: { objects: { caterpillar: { data: { hp: 1000 } } } }
      - mark: true
      - set: { objects: { caterpillar: { data: { progress: 780 } } } }
      - until: { objects: { caterpillar: { data: { hp: 994 } } }, within: 0.4 }
      - wait: 0.52
      - expect: { objects: { caterpillar: { data: { hp: 994 } } }, sound: spit }
      - until: { objects: { caterpillar: { data: { hp: 988 } } }, within: 0.19 }
      - set: { objects: { caterpillar: { data: { progress: 580, speed: 160 } } } }
      - wait: 0.1
      - mark: true
      - wait: 0.5
      - expect: { objects: { caterpillar: { x: { changed_by: { min: 36, max: 44 } }, data: { slow: { min: 0.49, max: 0.51 } } }, slowWeb: { texture: web, count: 1 }, aphid: { data: { hp: 1000, slow: 0 } } } }
      # 三级：射程 180 外 4 像素不打，内 4 像素才打
      - set: { objects: { caterpillar: { data: { progress: 806, speed: 0, hp: 1000 } } } }
      - wait: 0.3
      - set: { objects: { caterpillar: { data: { hp: 1000 } } } }
      - press: KeyU
      - wait: 0.7
      - expect: { objects: { caterpillar: { data: { hp: 1000 } } } }
      - mark: true
      - set: { objects: { caterpillar: { data: { progress: 797 } } } }
      - until: { objects: { caterpillar: { data: { hp: 990 } } }, within: 0.4 }
      - wait: 0.34
      - expect: { objects: { caterpillar: { data: { hp: 990 } } }, sound: spit }
      - until: { objects: { caterpillar: { data: { hp: 980 } } }, within: 0.13 }
      - set: { objects: { caterpillar: { data: { progress: 580, speed: 160 } } } }
      - wait: 0.1
      - mark: true
      - wait: 0.5
      - expect: { objects: { caterpillar: { x: { changed_by: { min: 28, max: 36 } }, data: { slow: { min: 0.59, max: 0.61 } } }, slowWeb: { texture: web, count: 1 }, aphid: { data: { hp: 1000, slow: 0 } } } }
      # 先挑没被减速的，大甲虫也会被减速；2.5 秒后恢复
      - set: { objects: { caterpillar: { data: { progress: 700, speed: 0 } }, beetle: { data: { progress: 560 } } } }
      - until: { objects: { beetle: { data: { hp: 990, slow: { min: 0.59, max: 0.61 } } } }, within: 1 }
      - set: { objects: { caterpillar: { data: { progress: 240 } }, beetle: { data: { progress: 100, speed: 55 } } } }
      - wait: 2.2
      - expect: { objects: { beetle: { data: { slow: { min: 0.59, max: 0.61 } } }, slowWeb: { visible: true } } }
      - until: { objects: { beetle: { data: { slow: 0 } } }, within: 0.6 }
      - mark: true
      - wait: 1
      - expect: { objects: { beetle: { x: { changed_by: { min: 48, max: 62 } } }, slowWeb: { count: 0 } } }

  - name: 麻雀三级的射程、伤害和爆开半径
    covers: [R6, R7]
    given: { scene: Play, state: { gold: 1000 } }
    steps:
      - set: { state: { phase: wave, waveTime: 0, queue: [{ kind: aphid, at: 0, progress: 100, hp: 1000, speed: 0 }, { kind: caterpillar, at: 0, progress: 240, hp: 1000, speed: 0 }, { kind: grasshopper, at: 0, progress: 160, hp: 1000, speed: 0 }, { kind: aphid, at: 999 }] } }
      - until: { objects: { caterpillar: { count: 1 } }, within: 0.5 }
      - click: { x: 600, y: 490 }
      # 一级：射程 170 外 4 像素不打，内 4 像素才打
      - set: { objects: { caterpillar: { data: { progress: 795, speed: 0, hp: 1000 } } } }
      - press: Digit3
      - wait: 0.6
      - expect: { objects: { caterpillar: { data: { hp: 1000 } } } }
      - mark: true
      - set: { objects: { caterpillar: { data: { progress: 785 } }, aphid: { data: { progress: 709 } }, grasshopper: { data: { progress: 701 } } } }
      - until: { objects: { caterpillar: { data: { hp: 1000 } }, seed: { texture: seed, visible: true } }, within: 0.2 }
      - until: { objects: { caterpillar: { data: { hp: 982 } } }, within: 0.55 }
      - wait: 1.2
      - expect: { objects: { caterpillar: { data: { hp: 982 } }, aphid: { data: { hp: 982 } }, grasshopper: { data: { hp: 1000 } } }, sound: burst }
      - until: { objects: { caterpillar: { data: { hp: 964 } } }, within: 0.41 }
      # 二级：射程 180 外 4 像素不打，内 4 像素才打
      - set: { objects: { caterpillar: { data: { progress: 806, speed: 0, hp: 1000 } }, aphid: { data: { progress: 100, hp: 1000 } }, grasshopper: { data: { progress: 160 } } } }
      - press: KeyU
      - wait: 1.75
      - expect: { objects: { caterpillar: { data: { hp: 1000 } } } }
      - mark: true
      - set: { objects: { caterpillar: { data: { progress: 797 } }, aphid: { data: { progress: 711 } }, grasshopper: { data: { progress: 703 } } } }
      - until: { objects: { caterpillar: { data: { hp: 966 } } }, within: 0.55 }
      - wait: 1.12
      - expect: { objects: { caterpillar: { data: { hp: 966 } }, aphid: { data: { hp: 966 } }, grasshopper: { data: { hp: 1000 } } }, sound: burst }
      - until: { objects: { caterpillar: { data: { hp: 932 } } }, within: 0.38 }
      # 三级：射程 190 外 4 像素不打，内 4 像素才打
      - set: { objects: { caterpillar: { data: { progress: 817, speed: 0, hp: 1000 } }, aphid: { data: { progress: 100, hp: 1000 } }, grasshopper: { data: { progress: 160 } } } }
      - press: KeyU
      - wait: 1.65
      - expect: { objects: { caterpillar: { data: { hp: 1000 } } } }
      - mark: true
      - set: { objects: { caterpillar: { data: { progress: 808 } }, aphid: { data: { progress: 712 } }, grasshopper: { data: { progress: 704 } } } }
      - until: { objects: { caterpillar: { data: { hp: 944 } } }, within: 0.55 }
      - wait: 1.03
      - expect: { objects: { caterpillar: { data: { hp: 944 } }, aphid: { data: { hp: 944 } }, grasshopper: { data: { hp: 1000 } } }, sound: burst }
      - until: { objects: { caterpillar: { data: { hp: 888 } } }, within: 0.36 }

  - name: 赏金、血条、清波奖励和提前迎战
    covers: [R18, R19, R11, R17]
    given: { scene: Play }
    steps:
      - set: { state: { phase: wave, waveTime: 0, queue: [{ kind: aphid, at: 0, progress: 240, speed: 0 }, { kind: grasshopper, at: 0, progress: 440, speed: 0 }, { kind: caterpillar, at: 0, progress: 640, speed: 0 }, { kind: beetle, at: 0, progress: 840, speed: 0 }] } }
      - until: { objects: { statusText: { text: "剩余害虫 4", visible: true }, pestBar: { count: 0 }, callButton: { visible: true, data: { enabled: false } } }, within: 0.5 }
      # 波次中不能提前迎战
      - press: Space
      - click: { name: callButton }
      - expect: { state: { gold: 130, wave: 1 } }
      - set: { objects: { aphid: { data: { hp: 15 } } } }
      - until: { objects: { pestBar: { count: 1, data: { value: { min: 0.48, max: 0.52 } } } }, within: 0.5 }
      - set: { objects: { aphid: { data: { hp: 6 } } } }
      - until: { objects: { pestBar: { data: { value: { min: 0.18, max: 0.22 } } } }, within: 0.5 }
      # 青蛙真的打死一只
      - click: { x: 200, y: 490 }
      - mark: true
      - press: Digit1
      - until: { state: { gold: 84, kills: 1 }, objects: { aphid: { count: 0 }, splash: { texture: splash, x: { min: 180, max: 220 }, y: { min: 550, max: 590 } }, statusText: { text: "剩余害虫 3", visible: true } }, sound: pop, within: 1 }
      - set: { objects: { grasshopper: { data: { hp: 0 } } } }
      - until: { state: { gold: 90, kills: 2 }, objects: { grasshopper: { count: 0 } }, within: 0.5 }
      - set: { objects: { beetle: { data: { hp: 0 } } } }
      - until: { state: { gold: 190, kills: 3, phase: wave }, objects: { beetle: { count: 0 } }, within: 0.5 }
      - mark: true
      - set: { objects: { caterpillar: { data: { hp: 0 } } } }
      - until: { state: { gold: 240, kills: 4, wave: 1, wavesCleared: 1, phase: countdown }, text: "守住了 +40", objects: { statusText: { text: "下一波 5 秒", visible: true }, callButton: { visible: true, data: { enabled: true } } }, sound: sell, within: 0.5 }
      - hover: { name: callButton }
      - wait: 4.2
      - expect: { state: { wave: 1 }, text: "立即开波，奖励 10 金币", objects: { aphid: { count: 0 }, previewIcon: { texture: aphid, count: 1 } } }
      - until: { state: { wave: 2, phase: wave, gold: 240 }, objects: { aphid: { count: 1 }, waveText: { text: "第 2/8 波", visible: true } }, within: 1.4 }
      - set: { state: { queue: [] } }
      - set: { objects: { aphid: { data: { hp: 0 } } } }
      - until: { state: { gold: 284, phase: countdown }, objects: { callButton: { visible: true, data: { enabled: true } } }, within: 0.5 }
      - click: { name: callButton }
      - until: { state: { gold: 294, wave: 3, phase: wave }, objects: { callButton: { visible: true, data: { enabled: false } }, previewCount: { count: 0 } }, within: 0.3 }

  - name: 八波的预告、数量、出场时间和血量
    covers: [R11, R19, R12, R13, R18]
    given: { scene: Play }
    steps:
      # 第 1 波
      - until: { objects: { previewCount: { text: "6", data: { kind: aphid } } }, within: 0.5 }
      - expect: { objects: { previewCount: { count: 1 }, previewIcon: { count: 1 } } }
      - wait: 0.2
      - mark: true
      - press: Space
      - until: { state: { wave: 1, gold: 140, queue.length: 5, queue.4.at: { min: 5.98, max: 6.02 }, queue.4.kind: aphid }, objects: { aphid: { count: 1, data: { maxHp: 30 } } }, within: 0.15 }
      - set: { state: { queue: [] } }
      - until: { text: ["第一波", "蚜虫探路"], objects: { waveText: { text: "第 1/8 波", visible: true } }, sound: gong, within: 0.6 }
      - set: { objects: { aphid: { data: { hp: 0 } } } }
      - until: { state: { gold: 184, wave: 1, wavesCleared: 1, phase: countdown, outcome: none }, within: 0.5 }
      # 第 2 波
      - until: { objects: { previewCount: { text: "12", data: { kind: aphid } } }, within: 0.5 }
      - expect: { objects: { previewCount: { count: 1 }, previewIcon: { count: 1 } } }
      - wait: 0.2
      - mark: true
      - press: Space
      - until: { state: { wave: 2, gold: 194, queue.length: 11, queue.10.at: { min: 5.48, max: 5.52 }, queue.10.kind: aphid }, objects: { aphid: { count: 1, data: { maxHp: 30 } } }, within: 0.15 }
      - set: { state: { queue: [] } }
      - until: { text: ["第二波", "蚜虫成群，麻雀一打一片"], objects: { waveText: { text: "第 2/8 波", visible: true } }, sound: gong, within: 0.6 }
      - set: { objects: { aphid: { data: { hp: 0 } } } }
      - until: { state: { gold: 238, wave: 2, wavesCleared: 2, phase: countdown, outcome: none }, within: 0.5 }
      # 第 3 波
      - until: { objects: { previewCount: { text: "6", data: { kind: aphid } } }, within: 0.5 }
      - until: { objects: { previewCount: { text: "6", data: { kind: grasshopper } } }, within: 0.5 }
      - expect: { objects: { previewCount: { count: 2 }, previewIcon: { count: 2 } } }
      - wait: 0.2
      - mark: true
      - press: Space
      - until: { state: { wave: 3, gold: 248, queue.length: 11, queue.4.at: { min: 2.48, max: 2.52 }, queue.4.kind: aphid, queue.5.at: { min: 2.98, max: 3.02 }, queue.5.kind: grasshopper, queue.10.at: { min: 7.98, max: 8.02 }, queue.10.kind: grasshopper }, objects: { aphid: { count: 1, data: { maxHp: 36 } } }, within: 0.15 }
      - set: { state: { queue: [] } }
      - until: { text: ["第三波", "蚱蜢腿快，用蜘蛛拖住"], objects: { waveText: { text: "第 3/8 波", visible: true } }, sound: gong, within: 0.6 }
      - set: { objects: { aphid: { data: { hp: 0 } } } }
      - until: { state: { gold: 292, wave: 3, wavesCleared: 3, phase: countdown, outcome: none }, within: 0.5 }
      # 第 4 波
      - until: { objects: { previewCount: { text: "5", data: { kind: caterpillar } } }, within: 0.5 }
      - until: { objects: { previewCount: { text: "10", data: { kind: aphid } } }, within: 0.5 }
      - expect: { objects: { previewCount: { count: 2 }, previewIcon: { count: 2 } } }
      - wait: 0.2
      - mark: true
      - press: Space
      - until: { state: { wave: 4, gold: 302, queue.length: 14, queue.5.at: { min: 6.38, max: 6.42 }, queue.3.at: { min: 5.98, max: 6.02 }, queue.3.kind: aphid, queue.13.at: { min: 9.58, max: 9.62 }, queue.13.kind: aphid }, objects: { caterpillar: { count: 1, data: { maxHp: 196 } } }, within: 0.15 }
      - set: { state: { queue: [] } }
      - until: { text: ["第四波", "毛虫皮厚，快升级青蛙"], objects: { waveText: { text: "第 4/8 波", visible: true } }, sound: gong, within: 0.6 }
      - set: { objects: { caterpillar: { data: { hp: 0 } } } }
      - until: { state: { gold: 352, wave: 4, wavesCleared: 4, phase: countdown, outcome: none }, within: 0.5 }
      # 第 5 波
      - until: { objects: { previewCount: { text: "20", data: { kind: aphid } } }, within: 0.5 }
      - until: { objects: { previewCount: { text: "6", data: { kind: grasshopper } } }, within: 0.5 }
      - expect: { objects: { previewCount: { count: 2 }, previewIcon: { count: 2 } } }
      - wait: 0.2
      - mark: true
      - press: Space
      - until: { state: { wave: 5, gold: 362, queue.length: 25, queue.18.at: { min: 5.68, max: 5.72 }, queue.18.kind: aphid, queue.19.at: { min: 6.98, max: 7.02 }, queue.19.kind: grasshopper, queue.24.at: { min: 10.98, max: 11.02 }, queue.24.kind: grasshopper }, objects: { aphid: { count: 1, data: { maxHp: 54 } } }, within: 0.15 }
      - set: { state: { queue: [] } }
      - until: { text: ["第五波", "虫群漫山"], objects: { waveText: { text: "第 5/8 波", visible: true } }, sound: gong, within: 0.6 }
      - set: { objects: { aphid: { data: { hp: 0 } } } }
      - until: { state: { gold: 406, wave: 5, wavesCleared: 5, phase: countdown, outcome: none }, within: 0.5 }
      # 第 6 波
      - until: { objects: { previewCount: { text: "6", data: { kind: caterpillar } } }, within: 0.5 }
      - until: { objects: { previewCount: { text: "10", data: { kind: grasshopper } } }, within: 0.5 }
      - expect: { objects: { previewCount: { count: 2 }, previewIcon: { count: 2 } } }
      - wait: 0.2
      - mark: true
      - press: Space
      - until: { state: { wave: 6, gold: 416, queue.length: 15, queue.4.at: { min: 5.98, max: 6.02 }, queue.5.at: { min: 5.98, max: 6.02 }, queue.14.at: { min: 11.38, max: 11.42 }, queue.14.kind: grasshopper }, objects: { caterpillar: { count: 1, data: { maxHp: 280 } } }, within: 0.15 }
      - set: { state: { queue: [] } }
      - until: { text: ["第六波", "快慢夹击"], objects: { waveText: { text: "第 6/8 波", visible: true } }, sound: gong, within: 0.6 }
      - set: { objects: { caterpillar: { data: { hp: 0 } } } }
      - until: { state: { gold: 466, wave: 6, wavesCleared: 6, phase: countdown, outcome: none }, within: 0.5 }
      # 第 7 波
      - until: { objects: { previewCount: { text: "6", data: { kind: caterpillar } } }, within: 0.5 }
      - until: { objects: { previewCount: { text: "20", data: { kind: aphid } } }, within: 0.5 }
      - until: { objects: { previewCount: { text: "8", data: { kind: grasshopper } } }, within: 0.5 }
      - expect: { objects: { previewCount: { count: 3 }, previewIcon: { count: 3 } } }
      - wait: 0.2
      - mark: true
      - press: Space
      - until: { state: { wave: 7, gold: 476, queue.length: 33, queue.5.at: { min: 4.98, max: 5.02 }, queue.4.at: { min: 4.98, max: 5.02 }, queue.24.at: { min: 9.73, max: 9.77 }, queue.24.kind: aphid, queue.25.at: { min: 9.98, max: 10.02 }, queue.25.kind: grasshopper, queue.32.at: { min: 14.18, max: 14.22 }, queue.32.kind: grasshopper }, objects: { caterpillar: { count: 1, data: { maxHp: 308 } } }, within: 0.15 }
      - set: { state: { queue: [] } }
      - until: { text: ["第七波", "倾巢而出"], objects: { waveText: { text: "第 7/8 波", visible: true } }, sound: gong, within: 0.6 }
      - set: { objects: { caterpillar: { data: { hp: 0 } } } }
      - until: { state: { gold: 526, wave: 7, wavesCleared: 7, phase: countdown, outcome: none }, within: 0.5 }
      # 第 8 波
      - until: { objects: { previewCount: { text: "4", data: { kind: caterpillar } } }, within: 0.5 }
      - until: { objects: { previewCount: { text: "1", data: { kind: beetle } } }, within: 0.5 }
      - until: { objects: { previewCount: { text: "16", data: { kind: aphid } } }, within: 0.5 }
      - until: { objects: { previewCount: { text: "8", data: { kind: grasshopper } } }, within: 0.5 }
      - expect: { objects: { previewCount: { count: 4 }, previewIcon: { count: 4 } } }
      - wait: 0.2
      - mark: true
      - press: Space
      - until: { state: { wave: 8, gold: 536, queue.length: 28, queue.2.at: { min: 2.98, max: 3.02 }, queue.2.kind: caterpillar, queue.3.at: { min: 4.98, max: 5.02 }, queue.3.kind: beetle, queue.4.at: { min: 7.98, max: 8.02 }, queue.4.kind: aphid, queue.19.at: { min: 12.48, max: 12.52 }, queue.19.kind: aphid, queue.20.at: { min: 13.98, max: 14.02 }, queue.20.kind: grasshopper, queue.27.at: { min: 18.18, max: 18.22 }, queue.27.kind: grasshopper }, objects: { caterpillar: { count: 1, data: { maxHp: 336 } } }, within: 0.15 }
      - until: { text: ["第八波", "大甲虫来了，绝不能放它上山"], objects: { waveText: { text: "第 8/8 波", visible: true } }, sound: gong, within: 0.6 }
      - expect: { objects: { statusText: { text: "剩余害虫 29", visible: true } } }

  - name: 第八波第五秒出场唯一的大甲虫
    covers: [R12, R11]
    given: { scene: Play, state: { wave: 7, wavesCleared: 7 } }
    steps:
      - press: Space
      - wait: 4.4
      - expect: { state: { wave: 8 }, objects: { beetle: { count: 0 }, bossBar: { visible: false }, bossName: { visible: false }, caterpillar: { count: 4 } } }
      - mark: true
      - until: { objects: { beetle: { count: 1, texture: beetle, width: { min: 180, max: 240 }, data: { hp: 1800, maxHp: 1800 } } }, sound: gong, within: 1 }
      - until: { objects: { bossName: { text: "大甲虫", visible: true }, bossBar: { visible: true, data: { value: 1 } } }, within: 1 }
      - mark: true
      - wait: 1
      - expect: { objects: { beetle: { data: { progress: { changed_by: { min: 49, max: 61 } } } } } }
      - set: { objects: { beetle: { data: { hp: 900 } } } }
      - until: { objects: { bossBar: { data: { value: { min: 0.49, max: 0.51 } } } }, within: 1 }
      - press: KeyF
      - until: { state: { queue.length: 0 }, objects: { beetle: { count: 1 }, caterpillar: { count: 4 }, aphid: { count: 16, data: { maxHp: 72 } }, grasshopper: { count: 8, data: { maxHp: 108 } } }, within: 7.5 }
      - mark: true
      - set: { objects: { beetle: { data: { hp: 0 } } } }
      - until: { state: { gold: { changed_by: 100 }, outcome: none }, objects: { beetle: { count: 0 }, bossBar: { visible: false }, bossName: { visible: false } }, within: 1 }

  - name: 暂停让一切停住，两倍速让一切快一倍
    covers: [R14, R15]
    given: { scene: Play, state: { gold: 500, countdown: 60 } }
    steps:
      - click: { x: 800, y: 490 }
      - click: { name: pauseButton }
      - until: { scene: Pause, state: { paused: true }, text: ["已暂停", "继续", "回到首页"], within: 0.5 }
      - mark: true
      - press: Digit1
      - wait: 1
      - expect: { state: { countdown: { changed: false }, gold: 500 }, objects: { tower: { count: 0 } } }
      - click: { name: resumeButton }
      - until: { scene: Play, text: "一倍速", within: 0.5 }
      - mark: true
      - wait: 1
      - expect: { state: { countdown: { changed_by: { min: -1.12, max: -0.88 } } } }
      - click: { name: speedButton }
      - until: { state: { speed: 2 }, text: "两倍速", within: 0.5 }
      - mark: true
      - wait: 1
      - expect: { state: { countdown: { changed_by: { min: -2.24, max: -1.76 } } } }
      # 两倍速下的出虫、移动和攻击
      - set: { state: { phase: wave, waveTime: 0, queue: [{ kind: caterpillar, at: 0, progress: 640, hp: 1000, speed: 0 }, { kind: aphid, at: 2 }, { kind: aphid, at: 999 }] } }
      - wait: 0.85
      - expect: { objects: { aphid: { count: 0 } } }
      - until: { objects: { aphid: { count: 1 } }, within: 0.3 }
      - mark: true
      - wait: 1
      - expect: { objects: { aphid: { x: { changed_by: { min: 170, max: 210 } } } } }
      - set: { objects: { aphid: { data: { speed: 0 } } } }
      - click: { x: 600, y: 490 }
      - press: Digit1
      - until: { objects: { caterpillar: { data: { hp: 992 } } }, within: 0.5 }
      - mark: true
      - wait: 1.12
      - expect: { objects: { caterpillar: { data: { hp: { changed_by: -32 } } } } }
      - press: KeyS
      - press: KeyF
      - until: { state: { speed: 1 }, text: "一倍速", within: 0.5 }
      - wait: 0.4
      # 茶籽飞到一半时暂停
      - set: { objects: { aphid: { data: { speed: 95 } }, caterpillar: { data: { hp: 1000, progress: 240 } } } }
      - click: { x: 800, y: 490 }
      - press: Digit3
      - set: { objects: { caterpillar: { data: { progress: 760 } } } }
      - until: { objects: { seed: { visible: true } }, within: 0.5 }
      - press: KeyP
      - expect: { scene: Pause }
      - mark: true
      - wait: 1.5
      - expect: { state: { waveTime: { changed: false } }, objects: { aphid: { x: { changed: false } }, seed: { x: { changed: false }, y: { changed: false } }, caterpillar: { data: { hp: 1000 } } } }
      - press: Escape
      - until: { scene: Play, objects: { aphid: { x: { changed_by: { min: 1, max: 30 } } } }, within: 0.5 }
      - until: { objects: { caterpillar: { data: { hp: 982 } } }, within: 0.5 }
      - press: Escape
      - until: { scene: Pause, within: 0.5 }
      - press: KeyP
      - until: { scene: Play, state: { paused: false }, within: 0.5 }
      # 速度跨波保持
      - press: KeyF
      - set: { state: { queue: [] } }
      - set: { objects: { aphid: { data: { hp: 0 } }, caterpillar: { data: { hp: 0 } } } }
      - until: { state: { wave: 2, speed: 2 }, text: "两倍速", within: 3.5 }
      - press: KeyM
      - until: { state: { muted: true }, within: 0.5 }

  - name: 选中、悬停和预览时的射程圈
    covers: [R20, R7]
    given: { scene: Play, state: { gold: 1000, countdown: 99 } }
    steps:
      - hover: { name: frogButton }
      - wait: 0.2
      - expect: { objects: { rangeCircle: { visible: false } } }
      - click: { x: 600, y: 490 }
      - hover: { name: frogButton }
      - until: { objects: { rangeCircle: { x: { min: 596, max: 604 }, y: { min: 486, max: 494 }, visible: true, data: { radius: 150 } } }, within: 0.5 }
      - hover: { name: sparrowButton }
      - until: { objects: { rangeCircle: { x: { min: 596, max: 604 }, y: { min: 486, max: 494 }, visible: true, data: { radius: 170 } } }, within: 0.5 }
      - hover: { name: spiderButton }
      - until: { objects: { rangeCircle: { x: { min: 596, max: 604 }, y: { min: 486, max: 494 }, visible: true, data: { radius: 150 } } }, within: 0.5 }
      - hover: { x: 500, y: 490 }
      - until: { objects: { rangeCircle: { visible: false } }, within: 0.5 }
      - press: Digit1
      - until: { objects: { rangeCircle: { x: { min: 596, max: 604 }, y: { min: 486, max: 494 }, visible: true, data: { radius: 150 } } }, within: 0.5 }
      - wait: 0.3
      - press: KeyU
      - until: { objects: { rangeCircle: { x: { min: 596, max: 604 }, y: { min: 486, max: 494 }, visible: true, data: { radius: 160 } } }, within: 0.5 }
      - click: { x: 500, y: 490 }
      - until: { state: { selectedPlot: 0 }, objects: { rangeCircle: { visible: false } }, within: 0.5 }
      - hover: { x: 600, y: 485 }
      - until: { state: { selectedPlot: 0 }, objects: { rangeCircle: { x: { min: 596, max: 604 }, y: { min: 486, max: 494 }, visible: true, data: { radius: 160 } } }, within: 0.5 }
      - hover: { x: 500, y: 490 }
      - until: { objects: { rangeCircle: { visible: false } }, within: 0.5 }
      - click: { x: 800, y: 490 }
      - hover: { name: sparrowButton }
      - until: { objects: { rangeCircle: { x: { min: 796, max: 804 }, y: { min: 486, max: 494 }, visible: true, data: { radius: 170 } } }, within: 0.5 }
      - click: { x: 600, y: 490 }
      - hover: { x: 500, y: 490 }
      - until: { objects: { rangeCircle: { x: { min: 596, max: 604 }, y: { min: 486, max: 494 }, visible: true, data: { radius: 160 } } }, within: 0.5 }

  - name: 生命归零即失守，再守一次从头开始
    covers: [R2, R21]
    given: { scene: Play, state: { wave: 8, wavesCleared: 7, lives: 7, kills: 123 } }
    steps:
      - click: { x: 600, y: 490 }
      - press: Digit1
      - press: KeyF
      # 最后一只虫进园：失败先于胜利，生命不为负
      - set: { state: { phase: wave, waveTime: 0, queue: [{ kind: beetle, at: 0, progress: 2840 }] } }
      - until: { state: { lives: 0, outcome: lost, phase: over }, within: 1 }
      - press: KeyS
      - wait: 0.4
      - expect: { scene: Play, state: { gold: 80 }, objects: { tower: { count: 1 } } }
      - until: { scene: Result, sound: lose, within: 1.2 }
      - until: { text: ["茶园失守", "多升级，把塔建在两层小路之间", "守住波次 7/8", "剩余生命 0", "消灭害虫 123", "再守一次", "回到首页"], objects: { beetle: { visible: true } }, within: 1.5 }
      - wait: 0.6
      - expect: { state: { best: 0 }, objects: { seal: { visible: false } } }
      - click: { name: againButton }
      - until: { scene: Play, state: { gold: 130, lives: 10, wave: 1, wavesCleared: 0, kills: 0, speed: 1, selectedPlot: 0, phase: countdown, outcome: none }, objects: { goldText: { text: "金币 130", visible: true }, livesText: { text: "生命 10", visible: true }, waveText: { text: "第 1/8 波", visible: true }, tower: { count: 0 }, beetle: { count: 0 } }, within: 1 }
      # 最后一条命被蚜虫啃掉
      - set: { state: { lives: 1, phase: wave, waveTime: 0, queue: [{ kind: aphid, at: 0, progress: 2840 }, { kind: aphid, at: 999 }] } }
      - until: { state: { lives: 0, outcome: lost }, within: 1 }
      - wait: 1
      - expect: { scene: Play }
      - until: { scene: Result, within: 0.6 }
      - until: { text: ["茶园失守", "守住波次 0/8", "消灭害虫 0"], within: 1.5 }

  - name: 守住第八波按剩余生命盖印，并记住最佳
    covers: [R11, R21, R18]
    given: { scene: Play }
    steps:
      # 剩余生命 1
      - mark: true
      - set: { state: { wave: 8, wavesCleared: 7, lives: 1, kills: 140, phase: wave, waveTime: 0, queue: [{ kind: aphid, at: 0, progress: 240 }] } }
      - wait: 0.3
      - expect: { state: { outcome: none } }
      - set: { objects: { aphid: { data: { hp: 0 } } } }
      - until: { state: { outcome: won, wavesCleared: 8, gold: 134 }, within: 0.5 }
      - wait: 1
      - expect: { scene: Play }
      - until: { scene: Result, sound: win, within: 0.6 }
      - until: { text: ["虫声歇处，新茶正香", "守住波次 8/8", "消灭害虫 141"], objects: { frog-3: { visible: true }, spider-3: { visible: true }, sparrow-3: { visible: true } }, within: 1.5 }
      - until: { state: { best: 1 }, text: ["茶园保住了", "剩余生命 1", "良品"], objects: { seal: { texture: seal, visible: true } }, within: 1.5 }
      - wait: 0.4
      - click: { name: againButton }
      - until: { scene: Play, state: { gold: 130, lives: 10, wave: 1, wavesCleared: 0, kills: 0, speed: 1, selectedPlot: 0, phase: countdown, outcome: none }, within: 1 }
      # 剩余生命 5
      - mark: true
      - set: { state: { wave: 8, wavesCleared: 7, lives: 5, phase: wave, waveTime: 0, queue: [] } }
      - until: { scene: Result, within: 1.8 }
      - until: { state: { best: 5 }, text: ["茶园保住了", "剩余生命 5", "良品"], objects: { seal: { texture: seal, visible: true } }, within: 1.5 }
      - wait: 0.4
      - press: Enter
      - until: { scene: Play, state: { gold: 130, lives: 10, wave: 1, wavesCleared: 0, kills: 0, speed: 1, selectedPlot: 0, phase: countdown, outcome: none }, within: 1 }
      # 剩余生命 6
      - mark: true
      - set: { state: { wave: 8, wavesCleared: 7, lives: 6, phase: wave, waveTime: 0, queue: [] } }
      - until: { scene: Result, within: 1.8 }
      - until: { state: { best: 6 }, text: ["茶园保住了", "剩余生命 6", "上品"], objects: { seal: { texture: seal, visible: true } }, within: 1.5 }
      - wait: 0.4
      - click: { name: againButton }
      - until: { scene: Play, state: { gold: 130, lives: 10, wave: 1, wavesCleared: 0, kills: 0, speed: 1, selectedPlot: 0, phase: countdown, outcome: none }, within: 1 }
      # 剩余生命 10
      - mark: true
      - set: { state: { wave: 8, wavesCleared: 7, lives: 10, phase: wave, waveTime: 0, queue: [] } }
      - until: { scene: Result, within: 1.8 }
      - until: { state: { best: 10 }, text: ["茶园保住了", "剩余生命 10", "极品"], objects: { seal: { texture: seal, visible: true } }, within: 1.5 }
      - wait: 0.4
      - press: Enter
      - until: { scene: Play, state: { gold: 130, lives: 10, wave: 1, wavesCleared: 0, kills: 0, speed: 1, selectedPlot: 0, phase: countdown, outcome: none }, within: 1 }
      # 剩余生命 9
      - mark: true
      - set: { state: { wave: 8, wavesCleared: 7, lives: 9, phase: wave, waveTime: 0, queue: [] } }
      - until: { scene: Result, within: 1.8 }
      - until: { state: { best: 10 }, text: ["茶园保住了", "剩余生命 9", "上品"], objects: { seal: { texture: seal, visible: true } }, within: 1.5 }
      - wait: 0.4
      - click: { name: homeButton }
      - until: { scene: Title, text: "最佳：剩余生命 10", within: 1 }
      - reload: true
      - until: { scene: Title, state: { best: 10 }, text: "最佳：剩余生命 10", within: 2 }
