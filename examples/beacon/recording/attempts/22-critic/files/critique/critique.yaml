build: b19bead9bc381e575
scores:
  visual_quality: { score: 0.83, why: "A handsome title, an amber pool on deep blue that plainly shrinks with the light, a clear HUD and a striking Queen. The earlier must is fixed: the lamplighter reads at (640, 368), at (640, 345) and in all 11 play frames of the win. The square now has houses, grass, puddles and leaves. The lantern looks washed out while he stands on it." }
  core_mechanics: { score: 0.79, why: "Keys, aimed throws, dash and cooldown, three-hit armour and both Queen attacks answered as designed. Idling lost at 25 s; the bot won at 217 s with 28 light. The shorter range brings kills inside the square and the Queen now threatens. But the bot stood on the lantern in every play frame and had light 100 in every sample of the three waves." }
  completeness: { score: 0.92, why: "Seen: three waves with three moths, dimming, oil, the Queen with her bar, Dust Fan and Dive, title, pause, mute, win, lose, Retry, and a best score that survives a reload. Music and all eleven effects were played (judged by key, not heard)." }
  polish: { score: 0.81, why: "Spark trails, dash after-images, banners, a chevron dive lane, smoke and a red low-light vignette. Floating points now clear the flask and the DASH label, and the result's lantern rests on the panel with the lamplighter beside it. Nothing marks the spark's reach before a throw, and the Queen's hit flash is a blank white shape." }
  asset_fit: { score: 0.83, why: "One outlined storybook style. The moths differ in colour and silhouette and face their heading, cracked armour reads at once, and the square matches the title's village. The title lamplighter is now crisp; the enlarged title lantern is still slightly soft." }
findings:
  - severity: polish
    in: design
    problem: "Standing on the lantern still answers all three waves for an accurate player. The winning bot is there in all 11 play frames, with light 100 in every sample until 168 s, so oil is not needed before the Queen. From there her fight drags to about 107 s, against the designed 45 s. A human's aim may find the waves harder than the bot's did."
    fix: "Add one or two moments in wave 3 that need a step out or a dash, such as an armoured pair arriving with a two-sided zig-zagger group, and lower the Queen's health to about 90."
  - severity: polish
    in: Play
    problem: "Sparks burn out at 250 px, but the reticle looks the same beyond that. Aimed from the lantern at the perched Queen, they die just short of her (win sheet, 181 s and 199 s). Only the opening banner says to get close."
    fix: "Dim the reticle when it is out of reach or mark the spark's end point, and show 'Get closer!' after several sparks in a row fall short of the Queen."
  - severity: polish
    in: Play
    problem: "While the lamplighter stands on the lantern (hold W for 0.4 s from the start), it fades into its own glow and he covers its flame, so he seems to be inside a ghostly lantern."
    fix: "Keep him drawn on top, but keep the lantern at alpha 0.85 or more, with a dark rim round him to separate the two."
  - severity: polish
    in: Play
    problem: "A hit turns the whole 220 px Queen into a flat white silhouette (win sheet, 163.2 s), which is harsh for something that can happen four times a second."
    fix: "Use a partial warm tint that keeps her outline and markings, with a bright flash only at the point of impact."
  - severity: polish
    in: Play
    problem: "A flask dropped at the bottom centre lies partly under 'DASH (Space)'. Seen by placing a fifth kill at (640, 690)."
    fix: "Clamp oil drops to y 615 or less between x 480 and 760."
  - severity: polish
    in: Title
    problem: "The enlarged lantern is still slightly softer than the heading and the lamplighter."
    fix: "Use a higher-resolution lantern picture here."
