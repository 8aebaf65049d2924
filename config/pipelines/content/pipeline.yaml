# From a product description to a launch pack for social media. docs/content.md explains it.
name: content
description: Makes a launch pack for social media, with each claim traced to the product's description.
workspace: new
request_file: source.md
on_question: person
inputs:
  platforms: { description: "Platforms, with commas between them", default: "" }
  keywords: { description: Words that every post must hold, default: "" }
  forbidden: { description: Claims to forbid beside the built-in ones, default: "" }
  allow: { description: Phrases in which a forbidden claim does not count, default: "" }
next:
  Read the pack: cat {{dir}}/pack/README.md

agents:
  analyst:
    prompt: [prompts/crew.md, prompts/analyst.md]
    owns: [work/facts.yaml]
  keywords:
    prompt: [prompts/crew.md, prompts/keywords.md]
    owns: [work/keywords.yaml]
  writer:
    prompt: [prompts/crew.md, prompts/writer.md]
    owns: [work/copy/**]
    concurrency: 4
  art-director:
    prompt: [prompts/crew.md, prompts/art-director.md]
    owns: [work/visuals/**]
    concurrency: 4
  compliance:
    prompt: [prompts/crew.md, prompts/compliance.md]
    owns: [work/review.yaml]

tasks:
  rules:
    step: content_rules
    reads: [source.md]
    outputs: [work/rules.yaml]
    with:
      chosen: "{{platforms}}"
      keywords: "{{keywords}}"
      forbidden: "{{forbidden}}"
      allow: "{{allow}}"
      usual: { Chinese: "weibo, xiaohongshu", other: "x, linkedin, instagram" }
      platforms:
        - key: x
          name: X
          limit: 280
          counting: x
          max_hashtags: 2
          image: 1600 × 900 (16:9)
          advice: One idea, in two or three short sentences. A link counts 23, an emoji or a CJK character 2.
        - key: linkedin
          name: LinkedIn
          limit: 3000
          counting: utf16
          max_hashtags: 5
          image: 1200 × 627 (1.91:1)
          advice: The first 140 characters must earn the rest. Then short paragraphs, 600 to 1,200 characters in all.
        - key: instagram
          name: Instagram
          limit: 2200
          counting: utf16
          max_hashtags: 5
          image: 1080 × 1350 (4:5)
          advice: A caption of 300 to 700 characters that opens with a moment of use. No link, as none can be tapped.
        - key: facebook
          name: Facebook
          limit: 5000
          counting: utf16
          max_hashtags: 3
          image: 1080 × 1350 (4:5)
          advice: Conversational, 200 to 500 characters, with the link last.
        - key: threads
          name: Threads
          limit: 500
          counting: emoji_bytes
          max_hashtags: 1
          image: 1080 × 1350 (4:5)
          advice: Casual, as if to open a conversation. An emoji counts 3 or more.
        - key: bluesky
          name: Bluesky
          limit: 300
          counting: graphemes
          max_hashtags: 2
          image: 1600 × 900 (16:9)
          advice: Plain speech, with no sales voice. A link counts in full.
        - key: tiktok
          name: TikTok
          limit: 2200
          counting: utf16
          max_hashtags: 5
          image: 1080 × 1920 (9:16), the video's cover
          advice: A video's caption of 100 to 300 characters, in the words that people search for. No link.
        - key: weibo
          name: Weibo
          limit: 2000
          counting: half_width
          max_hashtags: 3
          closed_hashtags: true
          image: 1080 × 1080 (1:1)
          advice: "The feed shows the first 140 characters, so try to end by then. Write a topic as #话题#."
        - key: xiaohongshu
          name: Xiaohongshu
          limit: 1000
          counting: utf16
          title: { limit: 20, counting: half_width }
          max_hashtags: 10
          image: 1080 × 1440 (3:4)
          advice: The file's first line is the title. Then a note of 200 to 500 characters, by scenes of use, tags last. No link.
      claims:
        [
          guaranteed,
          risk-free,
          no risk,
          zero risk,
          100% safe,
          completely safe,
          totally safe,
          100% effective,
          100% natural,
          cures,
          cure-all,
          miracle,
          clinically proven,
          scientifically proven,
          doctor recommended,
          FDA approved,
          no side effects,
          best in the world,
          best on the market,
          world's best,
          world's first,
          number one,
          "#1",
          No. 1,
          unbeatable,
          lowest price,
          never fails,
          lasts forever,
          get rich,
          carbon neutral,
          最佳,
          最好的,
          最强,
          最先进,
          最便宜,
          最低价,
          全网最低,
          最高级,
          顶级,
          国家级,
          世界级,
          第一品牌,
          销量第一,
          全网第一,
          全国第一,
          全球第一,
          行业第一,
          全球首创,
          独一无二,
          史无前例,
          万能,
          根治,
          治愈,
          包治,
          无副作用,
          零风险,
          绝对安全,
          100%安全,
          100%有效,
          永不损坏,
          稳赚,
          最強,
          最先進,
          最低價,
          頂級,
          國家級,
          銷量第一,
          萬能,
          治癒,
          無副作用,
          零風險,
          絕對安全,
        ]
      except:
        [
          not guaranteed,
          cannot be guaranteed,
          cures in,
          step number one,
          "step #1",
          "tip #1",
          "reason #1",
          治愈系,
          治癒系,
          很治愈,
          治愈感,
          万能表,
          千万能,
          最佳食用,
          最佳赏味,
        ]

  facts:
    agent: analyst
    goal: Audit the source, and draw its selling points from it.
    needs: [rules]
    reads: [source.md]
    see: [work/rules.yaml]
    outputs: [work/facts.yaml]
    gate: facts_done

  keywords:
    agent: keywords
    goal: Choose the keywords and hashtags of the launch.
    needs: [rules]
    reads: [source.md]
    see: [work/rules.yaml]
    outputs: [work/keywords.yaml]
    gate: keywords_done

  copy:
    agent: writer
    goal: Write the launch post for {{item.name}}.
    each: { file: work/rules.yaml, at: platforms, key: key }
    needs: [facts, keywords]
    reads: [work/facts.yaml, work/keywords.yaml]
    see: [source.md, work/rules.yaml]
    writes: ["work/copy/{{item.key}}.txt"]
    outputs: ["work/copy/{{item.key}}.txt"]
    gate: post_done

  visual:
    agent: art-director
    goal: Write the brief for the launch image on {{item.name}}.
    each: { file: work/rules.yaml, at: platforms, key: key }
    needs: [facts]
    reads: [work/facts.yaml]
    see: [source.md, work/rules.yaml]
    writes: ["work/visuals/{{item.key}}.yaml"]
    outputs: ["work/visuals/{{item.key}}.yaml"]
    gate: visual_done

  compliance:
    agent: compliance
    goal: Check every post and every visual brief against the source.
    needs: [copy, visual]
    reads: [source.md, work/rules.yaml, work/facts.yaml, work/copy/*.txt, work/visuals/*.yaml]
    see: [work/keywords.yaml]
    outputs: [work/review.yaml]
    gate: review_done

  cleared:
    needs: [compliance]
    gate: cleared

  pack:
    step: content_pack
    needs: [cleared]
    reads: [source.md, work/**]
    outputs: [pack/**]

gates:
  facts_done:
    reads: [source.md, work/rules.yaml, work/facts.yaml]
    checks:
      - { name: form, type: content_facts, priority: P0 }
      - name: doubts
        type: content_doubts
        priority: P0
        on_fail: escalate
        params: { in: work/facts.yaml }
        hint: &for-a-person >-
          For the person: correct source.md in the workspace and resume. Approving goes on without what
          is in doubt, which is of use only if three selling points are left.
      - &points { name: selling points, type: content_points, params: { least: 3 } }
  keywords_done:
    reads: [source.md, work/rules.yaml, work/keywords.yaml]
    checks: [{ name: keywords, type: content_keywords }]
  post_done:
    reads:
      [
        source.md,
        work/rules.yaml,
        work/facts.yaml,
        work/keywords.yaml,
        "work/copy/{{item.key}}.txt",
      ]
    checks: [{ name: post, type: content_post, params: { platform: "{{item.key}}" } }]
  visual_done:
    reads: [source.md, work/rules.yaml, work/facts.yaml, "work/visuals/{{item.key}}.yaml"]
    checks: [{ name: brief, type: content_visual, params: { platform: "{{item.key}}" } }]
  review_done:
    reads: [work/review.yaml]
    checks:
      - { name: review, type: content_review, priority: P0 }
      - name: doubts
        type: content_doubts
        on_fail: escalate
        params: { in: work/review.yaml }
        hint: *for-a-person
  # Approving a doubt skips the rest of that task's gate, so the selling points are checked again.
  cleared:
    reads: [source.md, work/**]
    checks:
      - *points
      - { name: compliance, type: content_cleared }
