import { photo } from "../inputs/photo.ts";
import { imageRace } from "../runner/image-race.ts";

export default imageRace("png", () => photo(4096).png().toBuffer());
