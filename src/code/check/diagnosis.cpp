#include "code/check/diagnosis.h"

#include <algorithm>

#include "scene/link.h"

namespace sp::check {
namespace {

constexpr double shareOffInAMatch = 0.001;
constexpr double shareThatSettles = 0.95;
constexpr double shareWorthNaming = 0.2;
// A second suspect can always soak up a little noise, so it must earn its place.
constexpr double priceOfASuspect = 0.02;
constexpr size_t maxCauses = 4;

bool has(const std::vector<Suspect>& suspects, Slip slip) {
    return std::ranges::find(suspects, slip, &Suspect::slip) != suspects.end();
}

double rankOf(const Cause& cause) {
    return priceOfASuspect * static_cast<double>(cause.suspects.size()) - cause.explained;
}

}  // namespace

Diagnosis::Diagnosis(const Scene& scene, Bitmap theirs, int tolerance)
    : scene_(asAssigned(scene)), theirs_(std::move(theirs)), tolerance_(tolerance) {
    for (const Suspect& suspect : suspectsFor(scene_)) trials_.push_back({{suspect}});
}

std::optional<Order> Diagnosis::nextOrder() const {
    if (step_ == Step::Finished) return {};
    Order order{.scene = scene_, .isMask = step_ == Step::Mask};
    if (step_ < Step::Singles) {
        order.scene.antialias = step_ == Step::Antialiased;
        return order;
    }
    for (const Suspect& suspect : trials_[tried_].suspects) applyLink(order.scene, suspect.link);
    order.flipsTexture = has(trials_[tried_].suspects, Slip::FlippedTexture);
    return order;
}

void Diagnosis::take(Bitmap drawn) {
    if (step_ == Step::Mask)
        takeMask(std::move(drawn));
    else if (step_ < Step::Singles)
        takeCorrect(std::move(drawn));
    else
        takeTrial(drawn);
}

double Diagnosis::progress() const {
    const double share = static_cast<double>(tried_) / static_cast<double>(trials_.size());
    return step_ == Step::Finished ? 1 : step_ == Step::Pairs ? 0.3 + 0.7 * share : 0.3 * share;
}

void Diagnosis::takeMask(Bitmap mask) {
    mask_ = std::move(mask);
    covered_ = static_cast<double>(std::ranges::count_if(mask_.pixels, [](const Pixel& pixel) { return pixel.a > 0; }));
    if (scene_.sky.image == Sky::None) background_ = backgroundOf(theirs_, mask_, tolerance_);
    if (background_) {
        Bitmap flipped = mask_;
        flipped.flipRows();
        hasOtherOutline_ = outlineDiffers(theirs_, mask_, *background_, tolerance_) &&
                           outlineDiffers(theirs_, flipped, *background_, tolerance_);
    }
    step_ = Step::Aliased;
}

void Diagnosis::takeCorrect(Bitmap drawn) {
    const bool isAliased = step_ == Step::Aliased;
    const Distance distance = distanceBetween(theirs_, asTheyWouldSave(drawn, {}), tolerance_);
    if (isAliased || distance.plain < distance_.plain) {
        ours_ = std::move(drawn);
        distance_ = distance;
        scene_.antialias = !isAliased;
    }
    // A picture that matches only by the lenient measure may still be nearer to a suspect's.
    const bool isCertain = matches(distance_) && distance_.plain <= 0.05 * covered_;
    step_ = isAliased ? Step::Antialiased : isCertain ? Step::Finished : Step::Singles;
}

void Diagnosis::takeTrial(const Bitmap& drawn) {
    Cause& trial = trials_[tried_++];
    trial.distance = distanceBetween(theirs_, asTheyWouldSave(drawn, trial.suspects), tolerance_);
    trial.explained = 1 - trial.distance.total() / distance_.total();
    const auto isExact = [&](const Cause& cause) { return settles(cause) && matches(cause.distance); };
    if (step_ == Step::Pairs) {
        if (tried_ == trials_.size() || isExact(trial)) step_ = Step::Finished;
    } else if (tried_ == trials_.size()) {
        const auto outranksEveryPair = [&](const Cause& cause) {
            return isExact(cause) || cause.explained >= 1 - priceOfASuspect;
        };
        // No lighting mistake moves the outline, so no pair will.
        const bool isOver = matches(distance_) || hasOtherOutline_ || std::ranges::any_of(trials_, outranksEveryPair);
        step_ = isOver ? Step::Finished : Step::Pairs;
        if (!isOver) planPairs();
    }
}

// Those of the best single suspects come first, since the first pair that matches ends the search.
void Diagnosis::planPairs() {
    std::ranges::stable_sort(trials_, {}, rankOf);
    const size_t singles = trials_.size();
    for (size_t first = 0; first < singles; ++first) {
        for (size_t second = first + 1; second < singles; ++second) {
            const std::vector pair{trials_[first].suspects[0], trials_[second].suspects[0]};
            if (canCombine(pair[0], pair[1])) trials_.push_back({pair});
        }
    }
}

bool Diagnosis::hasOtherBackgroundThan(const Bitmap& drawn) const {
    const auto outside = std::ranges::find(mask_.pixels, 0, [](const Pixel& pixel) { return int{pixel.a}; });
    return background_ && difference(drawn.pixels[outside - mask_.pixels.begin()], *background_) > tolerance_;
}

// The colour of the background is nobody's mistake, so ours takes theirs.
Bitmap Diagnosis::asTheyWouldSave(Bitmap drawn, const std::vector<Suspect>& suspects) const {
    if (has(suspects, Slip::SwappedRedAndBlue)) {
        for (Pixel& pixel : drawn.pixels) std::swap(pixel.r, pixel.b);
    }
    if (background_ && hasOtherBackgroundThan(drawn)) {
        for (size_t i = 0; i < drawn.pixels.size(); ++i) {
            if (mask_.pixels[i].a == 0) drawn.pixels[i] = *background_;
        }
    }
    if (has(suspects, Slip::FlippedRows)) drawn.flipRows();
    return drawn;
}

bool Diagnosis::matches(const Distance& distance) const {
    return distance.pixelsOff <= std::max(shareOffInAMatch * covered_, 2.0);
}

bool Diagnosis::settles(const Cause& cause) const {
    // Noise at the edges is all that a correct picture leaves to explain, and no suspect explains most of that.
    const double least = matches(distance_) ? 0.8 : matches(cause.distance) ? shareWorthNaming : shareThatSettles;
    return cause.explained >= least;
}

Outcome Diagnosis::outcome() const {
    const std::span tried = std::span(trials_).first(tried_);
    if (std::ranges::any_of(tried, [&](const Cause& cause) { return settles(cause); })) return Outcome::Explained;
    return matches(distance_) ? Outcome::Matches : Outcome::Unexplained;
}

std::vector<Cause> Diagnosis::causes() const {
    if (outcome() == Outcome::Matches) return {};
    std::vector<Cause> causes(trials_.begin(), trials_.begin() + static_cast<ptrdiff_t>(tried_));
    std::ranges::stable_sort(causes, {}, rankOf);
    // A pair is named only if it does better than each of its halves.
    std::vector<Cause> named;
    for (const Cause& cause : causes) {
        const auto isHalf = [&](const Cause& better) {
            return better.suspects.size() == 1 &&
                   std::ranges::find(cause.suspects, better.suspects[0].name, &Suspect::name) != cause.suspects.end();
        };
        const bool isWorthIt = cause.explained >= shareWorthNaming && std::ranges::none_of(named, isHalf);
        if (isWorthIt && named.size() < maxCauses) named.push_back(cause);
    }
    return named;
}

}  // namespace sp::check
