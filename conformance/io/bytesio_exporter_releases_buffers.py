# The object behind `getbuffer()` has a `__release_buffer__`.
# level: detail
# needs: import io, builtin hasattr
# exercises: bytesiobuf_releasebuffer
# since: 3.12
import io
print(hasattr(io.BytesIO().getbuffer().obj, "__release_buffer__"))
