#pragma once

#include <vector>

#include "code/glsl/tokens.h"

namespace sp::glsl {

// Clearing or copying an array or a struct is a loop that the text does not show, and a compiler writes it out.
// `numbers` gets, for each token, the most numbers that it may clear or copy: 0 for anything as small as a Material.
// `partners` holds, for each bracket, the place of the other one of its pair.
Refusal measureBulk(const Tokens& tokens, const std::vector<size_t>& partners, std::vector<double>& numbers);

}  // namespace sp::glsl
