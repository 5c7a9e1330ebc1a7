// Which file fills which role, and which file a path in a model means. No browser is needed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { candidatesFor, guessRole, looseTexture, visibleFiles } from "../../web/import/choose.ts";
import { findFile, relativePath } from "../../web/import/paths.ts";

const filesNamed = (names: string) => names.split(",").map((name) => new File([name], name));

test("a drop's role follows from its names", () => {
  const roles = {
    "a.png,MODEL.OBJ,a.mtl": "mesh",
    "teapot.fbx": "mesh",
    "brick.JPG": "texture",
    "photo.webp": "texture",
    "._a.obj,a.png": "texture",
    "a_albedo.png,a_normal.png,a_rough.png,a_metal.png,a_ao.png,a_height.png": "texture",
    "square.hdr": "skybox",
    "Night Sky.png": "skybox",
    "s/px.png,s/nx.png,s/py.png,s/ny.png,s/pz.png,s/nz.png,s/preview.png,s/readme.txt": "skybox",
  };
  for (const [names, role] of Object.entries(roles)) assert.equal(guessRole(filesNamed(names)), role, names);
});

test("one image beside an OBJ file with no MTL is its texture", () => {
  const texture = (names) => looseTexture(filesNamed(names))?.name;
  assert.equal(texture("spot.OBJ,._spot.png,spot.png,readme.txt"), "spot.png");
  for (const names of ["a.obj,a.mtl,a.png", "a.obj,a.png,b.png", "a.gltf,a.png", "a.stl,a.png", "a.obj"]) {
    assert.equal(texture(names), undefined, names);
  }
});

test("the main file is the one that fits the role, or the one whose refusal says most", () => {
  const main = (role, names) => candidatesFor(role, visibleFiles(filesNamed(names)))[0].path;
  assert.equal(main("mesh", "a.mtl,__MACOSX/._a.obj,a.png,a.obj"), "a.obj");
  assert.equal(main("mesh", "a long name.png,a.fbx"), "a.fbx");
  assert.equal(main("texture", "a long name.txt,a.gif"), "a.gif");
});

test("paths from other machines find their files", () => {
  const files = visibleFiles(filesNamed("m/wood/a.png,m/stone/a.png,m/B.png,m/b.png,m/caf\u0065\u0301.jpg,m/new.mtl"));
  const meanings = {
    "m/C:\\Users\\me\\Stone\\A.PNG": "m/stone/a.png",
    "m/x/../wood/a.png": "m/wood/a.png",
    "m/.\\b.png": "m/b.png",
    "m/CAF\u00c9.JPG": "m/caf\u0065\u0301.jpg",
    "m/old.mtl": "m/new.mtl",
    "m/c.png": undefined,
  };
  for (const [path, name] of Object.entries(meanings)) assert.equal(findFile(files, path)?.name, name, path);
});

test("a model from a URL can name only its neighbours", () => {
  for (const path of ["https://other.example/x/a.png", "//other.example/a.png", "C:\\x\\a.png", ".\\a.png"]) {
    assert.equal(relativePath(path), "a.png");
  }
  assert.equal(relativePath("..\\maps\\a b.png"), "../maps/a b.png");
});
