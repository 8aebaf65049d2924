screens:
  - name: title
    scene: Title
    mockup: design/mockups/Title.svg
    elements: [{ name: startButton, box: { x: 400, y: 380, width: 480, height: 200 } }]
  - name: play
    scene: Play
    elements: [{ name: scoreText, box: { x: 0, y: 0, width: 320, height: 100 } }]
  - name: paused
    scene: Pause
    given: { scene: Play }
    steps: [{ press: Escape }]
    elements: [{ name: resumeButton, min_height: 44 }]
