// For the stress test. The module's memory never shrinks, so its size cannot tell a leak from a busy moment.

#include <emscripten/bind.h>
#include <malloc.h>

EMSCRIPTEN_BINDINGS(heap) {
    emscripten::function("heapBytesInUse", +[] { return static_cast<double>(mallinfo().uordblks); });
}
