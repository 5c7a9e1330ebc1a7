import { Mesh, PlaneGeometry, SRGBColorSpace, Texture } from "three";
import { blinnMaterial, keyLight } from "./shared/classic.js";
import { createStage } from "./shared/stage.js";

const { scene, drawAndFinish } = createStage();
const material = blinnMaterial();
material.color.setRGB(1, 1, 1);
scene.add(new Mesh(new PlaneGeometry(2, 2), material), keyLight());
drawAndFinish();

window.loadImage = async (file) => {
  const bitmap = await createImageBitmap(file, { imageOrientation: "flipY" });
  material.map = Object.assign(new Texture(bitmap), { colorSpace: SRGBColorSpace, needsUpdate: true });
  material.needsUpdate = true;
  drawAndFinish();
};
