#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sp::glsl {

// A fault in the user's text. Lines count from 1; 0 is the text as a whole.
struct Problem {
    int line = 0;
    std::string message;
};
using Refusal = std::optional<Problem>;

struct Token {
    std::string text;
    int line = 0;
    bool startsLine = false;
    bool followsSpace = false;

    bool isName() const;
    bool isAnyOf(std::string_view signs) const { return text.size() == 1 && signs.find(text[0]) != signs.npos; }
    bool operator==(std::string_view other) const { return text == other; }
};
using Tokens = std::vector<Token>;

// Every line keeps its number.
std::string withoutComments(std::string_view text);

// Of text without comments.
Refusal tokenize(std::string_view text, Tokens& tokens);

// With spaces between the tokens, so that the compiler sees exactly these, each on its own line.
std::string join(std::span<const Token> tokens);

}  // namespace sp::glsl
