// A 960 x 540 arcade game of about 105 objects, for bench/verify.js.
const paint = (scene, key, size, colour) => {
  const pen = scene.make.graphics({}, false);
  pen.fillStyle(colour).fillCircle(size / 2, size / 2, size / 2);
  pen.generateTexture(key, size, size).destroy();
};

class Title extends Phaser.Scene {
  constructor() {
    super("Title");
  }

  create() {
    paint(this, "player", 48, 0xffcc33);
    paint(this, "star", 16, 0xffffff);
    paint(this, "rock", 28, 0x8877aa);
    this.add.text(480, 160, "Star catcher", { fontSize: 56 }).setOrigin(0.5);
    const start = this.add.text(480, 300, "Start", { fontSize: 40 }).setOrigin(0.5);
    start.setInteractive().on("pointerdown", () => this.scene.start("Play"));
  }
}

class Play extends Phaser.Scene {
  constructor() {
    super("Play");
  }

  create() {
    const { Between } = Phaser.Math;
    this.registry.set({ score: 0, steps: 0 });
    this.player = this.physics.add.image(480, 480, "player").setName("player");
    this.player.setCollideWorldBounds();
    const scatter = (key, count) => {
      const group = this.physics.add.group({ collideWorldBounds: true, bounceX: 1, bounceY: 1 });
      for (let made = 0; made < count; made++) {
        const body = group.create(Between(0, 960), Between(0, 400), key).setName(key);
        body.setVelocity(Between(-150, 150), Between(-150, 150));
      }
      return group;
    };
    this.physics.add.collider(scatter("rock", 20));
    this.physics.add.overlap(this.player, scatter("star", 83), (_, star) => {
      star.setPosition(Between(0, 960), 0);
      this.registry.inc("score", 10);
    });
    this.label = this.add.text(16, 16, "", { fontSize: 24 });
    this.keys = this.input.keyboard.createCursorKeys();
  }

  update() {
    const way = this.keys.right.isDown - this.keys.left.isDown;
    this.player.setVelocityX(300 * way);
    this.registry.inc("steps", Math.abs(way));
    this.label.setText(`Score: ${this.registry.get("score")}`);
  }
}

window.game = new Phaser.Game({
  width: 960,
  height: 540,
  backgroundColor: "#141a33",
  physics: { default: "arcade" },
  scene: [Title, Play],
});
