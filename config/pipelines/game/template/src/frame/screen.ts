/** What is shown, and where on the screen, whatever its containers and the camera do. */
import Phaser from "phaser";

type GameObject = Phaser.GameObjects.GameObject;
export type Box = Phaser.Geom.Rectangle;

const { Container, Layer } = Phaser.GameObjects;
const { Rectangle } = Phaser.Geom;

/** The parts that a game object may or may not have. */
type Placed = GameObject &
  Partial<Phaser.GameObjects.Components.Transform & Phaser.GameObjects.Components.ScrollFactor> &
  Partial<Record<"alpha" | "width" | "height" | "originX" | "originY", number>> & {
    visible?: boolean;
  };

/** An object, then the containers around it. */
export const lineage = (object: GameObject): Placed[] =>
  object.parentContainer ? [object, ...lineage(object.parentContainer)] : [object];

const isOn = ({ scene, visible = true, alpha = 1 }: Placed) => scene && visible && alpha >= 0.05;

export const isShown = (object: GameObject): boolean => lineage(object).every(isOn);

/** Those of the objects that are not hidden, and all that shows inside them. */
function shownIn(objects: GameObject[]): GameObject[] {
  return objects.filter(isOn).flatMap((object) => {
    const hasParts = object instanceof Container || object instanceof Layer;
    return hasParts ? [object, ...shownIn(object.list)] : object;
  });
}

/** All that the running scenes show. */
export const allShown = ({ scene }: Phaser.Game): GameObject[] =>
  scene.getScenes().flatMap(({ children }) => shownIn(children.list));

/** From the world to the screen, through the first camera that does not ignore the object. */
function viewOf(object: GameObject): Phaser.GameObjects.Components.TransformMatrix {
  const { cameras, main } = object.scene.cameras;
  const chain = lineage(object);
  // Phaser's types leave out a camera's rotation.
  const camera: Phaser.Cameras.Scene2D.Camera & { rotation?: number } =
    cameras.find(({ id }) => chain.every((it) => !(it.cameraFilter & id))) ?? main;
  const scroll = new Phaser.Math.Vector2(camera.scrollX, camera.scrollY);
  for (const { scrollFactorX: x = 1, scrollFactorY: y = 1 } of chain) scroll.multiply({ x, y });
  const [x, y] = [camera.width * camera.originX, camera.height * camera.originY];
  return new Phaser.GameObjects.Components.TransformMatrix()
    .applyITRS(camera.x + x, camera.y + y, camera.rotation ?? 0, camera.zoomX, camera.zoomY)
    .translate(-scroll.x - x, -scroll.y - y);
}

/** Centres a container on a point of the screen, upright and at its true size. */
export function pinToScreen(object: Phaser.GameObjects.Container, x: number, y: number): void {
  const back = viewOf(object.setScrollFactor(0)).invert();
  object.copyPosition(back.transformPoint(x, y));
  object.setScale(back.scaleX, back.scaleY).setRotation(Math.atan2(back.b, back.a));
}

/** The box of its own size, in screen pixels. Graphics and a container with no size have none. */
function ownBox(object: Placed): Box | undefined {
  const { width, height, originX = 0, originY = 0 } = object;
  if (!width || !height || !object.getWorldTransformMatrix) return undefined;
  const view = viewOf(object);
  view.multiply(object.getWorldTransformMatrix());
  const corner = (across: number, down: number) => {
    const { x, y } = view.transformPoint((across - originX) * width, (down - originY) * height);
    return [x, y];
  };
  return Rectangle.FromPoints([corner(0, 0), corner(0, 1), corner(1, 0), corner(1, 1)]);
}

/** The boxes of all that these objects show. */
export const boxesIn = (objects: GameObject[]): Box[] =>
  shownIn(objects.filter(isShown)).flatMap((part) => ownBox(part) ?? []);

/** Its own box, else the one around all that it shows. */
export function boxOf(object: GameObject): Box | undefined {
  const own = ownBox(object);
  const [first, ...rest] = own ? [own] : boxesIn([object]);
  return rest.reduce((whole, box) => Rectangle.Union(whole, box), first);
}

/** The area that two boxes share. */
export function overlap(one: Box, other: Box): number {
  const across = Math.min(one.right, other.right) - Math.max(one.x, other.x);
  const down = Math.min(one.bottom, other.bottom) - Math.max(one.y, other.y);
  return Math.max(0, across) * Math.max(0, down);
}
