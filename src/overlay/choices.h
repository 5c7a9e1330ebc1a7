#pragma once

#include "overlay/ui.h"

// The ways to pick one of a parameter's options.
namespace sp::overlay {

// The height that the options need side by side in this width, or 0 if they do not fit.
float segmentsHeight(const Ui& ui, const Parameter& parameter, float width);
void segments(Ui& ui, const Parameter& parameter, const ImRect& box, bool hasEffect);

void dropdown(Ui& ui, const Parameter& parameter, const ImRect& box);

// Thumbnails in the strips that follow, and the name of the chosen or hovered one in `caption`.
void skySelector(Ui& ui, const Parameter& parameter, const ImRect& caption);

// While "Your file" is chosen: its name, and a button for another.
void fileRow(Ui& ui, const Parameter& parameter);

}  // namespace sp::overlay
