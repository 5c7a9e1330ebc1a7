#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace sp {

// One call in place of a chain of operator+, each of whose temporaries costs a figure bytes.
std::string concat(std::initializer_list<std::string_view> pieces);

// Removes and returns the text before the first `separator` (all of it, if there is none), and drops the separator.
std::string_view takeUntil(std::string_view& text, char separator);

std::string_view trimmed(std::string_view text);
std::string lowerCase(std::string_view text);
void replaceAll(std::string& text, std::string_view from, std::string_view to);

// As many whole UTF-8 characters as fit.
std::string_view startOf(std::string_view text, size_t mostBytes);

// The user's text in quotation marks, cut short enough for a message.
std::string quote(std::string_view text);

// 0 to 15, or -1.
int hexDigit(char character);
void appendHexByte(std::string& text, unsigned byte);

}  // namespace sp
