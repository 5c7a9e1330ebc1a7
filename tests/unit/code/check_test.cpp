#include <gtest/gtest.h>

#include "code/check/diagnosis.h"
#include "explain/mistakes.h"

namespace sp::check {
namespace {

constexpr int side = 8;

// Of a picture whose every pixel is written so.
std::string repeated(std::string_view pixel) {
    std::string all;
    for (int i = 0; i < side * side; ++i) all += pixel;
    return all;
}

TEST(Netpbm, EveryWayOfSavingGivesTheSamePixels) {
    const std::string text = "P3\r\n# mine\r\n8 8\r\n255\r\n" + repeated("10 128 256\r\n");
    std::string utf16 = "\xFF\xFE";
    for (const char character : text) utf16 += {character, '\0'};
    for (const std::string& file :
         {text, utf16, "\uFEFF" + text, "P6 8 8 255\n" + repeated("\n\x80\xFF"),
          "P6\r\n8 8\r\n255\r\n" + repeated("\r\n\x80\xFF"), "P6\r\n8 8\r\n255\r\n" + repeated("\n\x80\xFF"),
          "P6 8 8 65535\n" + repeated("\n\n\x80\x80\xFF\xFF")}) {
        Result<Bitmap> bitmap = readNetpbm(file);
        ASSERT_TRUE(bitmap) << bitmap.error().message;
        EXPECT_TRUE(bitmap->pixels == std::vector(64, Pixel(10, 128, 255, 255))) << file.substr(0, 20);
    }
    EXPECT_TRUE(readNetpbm("P2 8 8 15 " + repeated("3 "))->at(7, 7) == Pixel(51, 51, 51, 255));
}

TEST(Netpbm, ABadFileIsRefusedWithItsCause) {
    EXPECT_EQ(readNetpbm("P3 8 8 255 1 2 3 4").error().message, "It ends after 1 of its 64 pixels.");
    EXPECT_EQ(readNetpbm("P3 8 8 255\n1 2 3\nnan 0 0\n").error().message,
              "After 1 pixels it has “nan 0 0”, not a whole number.");
    EXPECT_TRUE(readNetpbm("P6 99999 99999 255\n").error().message.starts_with("It is 99999 × 99999 pixels."));
    EXPECT_FALSE(readNetpbm("P6 8"));
    EXPECT_FALSE(readNetpbm(""));
}

// A stand-in for the renderer: a square on black, which two of the mistakes brighten, each in one channel.
Bitmap square(int halfSide, bool isRedder, bool isGreener, int blue = 40) {
    Bitmap bitmap{32, 32, std::vector(32UL * 32, Pixel(0))};
    for (int y = 16 - halfSide; y < 16 + halfSide; ++y) {
        for (int x = 16 - halfSide; x < 16 + halfSide; ++x) {
            bitmap.pixels[32 * y + x] = Pixel(isRedder ? 200 : 100, isGreener ? 160 : 100, blue, 255);
        }
    }
    return bitmap;
}

Diagnosis diagnosed(Bitmap theirs) {
    Diagnosis diagnosis(defaultScene(), std::move(theirs), 2);
    while (const std::optional<Order> order = diagnosis.nextOrder()) {
        const auto isOn = [&](const char* key) { return findParameter(key)->in<bool>(order->scene); };
        diagnosis.take(square(8, isOn("mistake.h"), isOn("mistake.v")));
    }
    return diagnosis;
}

TEST(Diagnosis, NamesOneCauseOrAPair) {
    EXPECT_EQ(diagnosed(square(8, false, false, 41)).outcome(), Outcome::Matches);

    const Cause single = diagnosed(square(8, true, false)).causes().at(0);
    ASSERT_EQ(single.suspects.size(), 1U);
    EXPECT_EQ(single.suspects[0].link, "mistake.h=true");
    EXPECT_EQ(single.explained, 1);

    const std::vector<Cause> causes = diagnosed(square(8, true, true)).causes();
    ASSERT_EQ(causes.at(0).suspects.size(), 2U);
    EXPECT_EQ(causes[0].suspects[1].link, "mistake.v=true");
    // Beyond the tolerance, mending red takes each pixel's difference from 98 levels to 58. The lenient
    // measure forgives the 60 pixels of the square's edge a quarter of its red, 100 or 200. The plain one counts a
    // quarter.
    const auto total = [](double levels, double forgiven) { return 1.25 * 256 * levels - 60 * forgiven; };
    EXPECT_NEAR(causes.at(1).explained, 1 - total(58, 50) / total(98, 25), 1e-9);
}

TEST(Diagnosis, TellsAnotherOutlineFromAnotherColour) {
    for (const int halfSide : {0, 5, 11}) EXPECT_TRUE(diagnosed(square(halfSide, false, false)).hasOtherOutline());
    const Diagnosis bluer = diagnosed(square(8, false, false, 250));
    EXPECT_EQ(bluer.outcome(), Outcome::Unexplained);
    EXPECT_FALSE(bluer.hasOtherOutline());
}

}  // namespace
}  // namespace sp::check
