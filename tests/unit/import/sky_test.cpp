#include "files.h"
#include "import/pixels.h"

namespace sp {
namespace {

constexpr int size = 16;

// A sky whose colour tells the direction, by the OpenGL specification's table of cube map faces.
glm::vec3 skyColor(int face, int x, int y) {
    const float s = (static_cast<float>(x) + 0.5f) * 2 / size - 1, t = (static_cast<float>(y) + 0.5f) * 2 / size - 1;
    const glm::vec3 directions[] = {{1, -t, -s}, {-1, -t, s}, {s, 1, t}, {s, -1, -t}, {s, -t, 1}, {-s, -t, -1}};
    return glm::normalize(directions[face]) * 100.0f + 128.0f;
}

// A face, turned clockwise by some quarters.
struct Cell {
    int face = -1;
    int turns = 0;
};

std::string sheet(int columns, const std::vector<Cell>& cells) {
    return tga(columns * size, cells.size() / columns * size, [&](int left, int top) {
        const Cell cell = cells[top / size * columns + left / size];
        int x = left % size, y = top % size;
        for (int i = 0; i < cell.turns; ++i) y = size - 1 - std::exchange(x, y);
        return cell.face < 0 ? glm::vec3(255) : skyColor(cell.face, x, y);
    });
}

Result<ImportedImage> loadSky(const Files& files, Warnings* warnings = nullptr) {
    std::vector<std::string> paths;
    for (const auto& [path, bytes] : files) paths.push_back(path);
    ImportContext context = contextWith(files);
    Result<ImportedImage> sky = importSky(paths, context);
    if (warnings) *warnings = context.warnings;
    return sky;
}

testing::AssertionResult isTheSky(const Files& files) {
    Result<ImportedImage> sky = loadSky(files);
    if (!sky) return testing::AssertionFailure() << sky.error().message;
    if (sky->image.layout != ImageLayout::SixFaces || sky->image.height != 6 * size) return testing::AssertionFailure();
    for (int i = 0; i < 6 * size * size; ++i) {
        const int x = i % size, y = i / size;
        auto result = near(glm::vec3(pixelAt(sky->image, x, y)), skyColor(y / size, x, y % size), 1);
        if (!result) return result << "on face " << y / size;
    }
    return testing::AssertionSuccess();
}

Files sixFiles(const std::vector<std::string>& names, const std::vector<Cell>& cells = {{0}, {1}, {2}, {3}, {4}, {5}}) {
    Files files;
    for (size_t i = 0; i < names.size(); ++i) files[names[i] + ".tga"] = sheet(1, {cells[i]});
    return files;
}

TEST(Sky, EveryCrossAndStripGivesTheSameFaces) {
    EXPECT_TRUE(isTheSky({{"row", sheet(6, {{0}, {1}, {2}, {3}, {4}, {5}})}}));
    EXPECT_TRUE(isTheSky({{"column", sheet(1, {{0}, {1}, {2}, {3}, {4}, {5}})}}));
    EXPECT_TRUE(isTheSky({{"wide", sheet(4, {{}, {2}, {}, {}, {1}, {4}, {0}, {5}, {}, {3}, {}, {}})}}));
    EXPECT_TRUE(isTheSky({{"tall", sheet(3, {{}, {2}, {}, {1}, {4}, {0}, {}, {3}, {}, {}, {5, 2}, {}})}}));
    // Rolling the top over to +X turns its right edge down, and the bottom's right edge up.
    EXPECT_TRUE(isTheSky({{"shifted", sheet(4, {{}, {}, {2, 1}, {}, {1}, {4}, {0}, {5}, {}, {}, {3, 3}, {}})}}));
}

TEST(Sky, SixFilesGoByTheirNames) {
    for (const std::vector<std::string>& names : std::initializer_list<std::vector<std::string>>{
             {"posx", "negx", "posy", "negy", "posz", "negz"},
             {"sky/PX", "sky/NX", "sky/PY", "sky/NY", "sky/PZ", "sky/NZ"},
             {"a-pos-x", "a-neg-x", "a-pos-y", "a-neg-y", "a-pos-z", "a-neg-z"},
             {"+x", "-x", "+y", "-y", "+z", "-z"},
             {"bright_right", "bright_left", "bright_top", "bright_bottom", "bright_front", "bright_back"},
             {"desertrt", "desertlf", "desertup", "desertdn", "desertft", "desertbk"},
             {"Sky_2_Left+X", "Sky_3_Right-X", "Sky_4_Up+Y", "Sky_5_Down-Y", "Sky_0_Front+Z", "Sky_1_Back-Z"},
         }) {
        Files files = sixFiles(names);
        files["preview.tga"] = plainTga({0, 0, 0});
        EXPECT_TRUE(isTheSky(files)) << names[0];
    }
}

TEST(Sky, AmbiguousNamesAreSettledByTheEdges) {
    for (int turns = 0; turns < 16; ++turns) {
        EXPECT_TRUE(isTheSky(
            sixFiles({"rt", "lf", "up", "dn", "ft", "bk"}, {{1}, {0}, {2, turns / 4}, {3, turns % 4}, {4}, {5}})));
    }
}

TEST(Sky, FacesThatNeverMeetStayAsNamed) {
    const std::pair<std::string, glm::vec3> faces[] = {{"right", {255, 0, 0}}, {"left", {0, 255, 255}},
                                                       {"top", {0, 255, 0}},   {"bottom", {255, 0, 255}},
                                                       {"front", {0, 0, 255}}, {"back", {255, 255, 0}}};
    Files files;
    for (const auto& [name, color] : faces) files[name] = plainTga(color, name == "bottom" ? 2 : 4);
    const Image sky = loadSky(files)->image;
    for (uint32_t face = 0; face < 6; ++face) EXPECT_EQ(glm::vec3(pixelAt(sky, 3, 4 * face)), faces[face].second);
}

TEST(Sky, APanoramaStaysWholeAndAnOddShapeIsNamed) {
    Warnings warnings;
    EXPECT_EQ(loadSky({{"a", sheet(2, {{0}, {1}})}}, &warnings)->image.layout, ImageLayout::Plain);
    EXPECT_EQ(warnings, Warnings());
    EXPECT_TRUE(loadSky({{"a", plainTga({0, 0, 0})}}, &warnings));
    EXPECT_TRUE(says(warnings, "stretched"));
}

TEST(Sky, APictureThatFillsACrossIsNamed) {
    Warnings warnings;
    EXPECT_TRUE(loadSky({{"a", sheet(4, {{2}, {}, {}, {}, {1}, {4}, {0}, {5}, {3}, {}, {}, {}})}}, &warnings));
    EXPECT_EQ(warnings, Warnings());
    EXPECT_TRUE(loadSky({{"a", sheet(4, std::vector<Cell>(12, {0}))}}, &warnings));
    EXPECT_TRUE(says(warnings, "corners are not blank"));
}

TEST(Sky, Refusals) {
    Files files = sixFiles({"px", "nx", "py", "ny", "pz"});
    EXPECT_TRUE(says(loadSky(files).error().message, "missing: -Z (back)"));
    files["nz.tga"] = sheet(2, {{0}, {1}});
    EXPECT_TRUE(says(loadSky(files).error().message, "nz.tga: it is 32 x 16"));
}

}  // namespace
}  // namespace sp
