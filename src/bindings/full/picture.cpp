#include "render/picture.h"

#include "base/host.h"
#include "explain/passes/explained.h"

namespace sp {

bool host::hasDeferredCode() {
    return true;
}

Progress drawPicture(gl::Gpu& gpu, const Scene& scene, const Pass& pass) {
    return drawExplained(gpu, scene, pass);
}

}  // namespace sp
