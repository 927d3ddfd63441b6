# Writing far past the end of a file in memory raises MemoryError.
# level: detail
# needs: functions, lambda, default-arguments, variadic-parameters, call-unpacking, exceptions, bytes, import _thread, import io, builtin Exception, builtin len, builtin range, builtin type
# exercises: resize_buffer_lock_held, resize_buffer
# since: 3.9
import io
from _limits import show

for file, data in (io.BytesIO(), b"a"), (io.StringIO(), "a"):
    file.seek(1 << 50)
    show(file.write, data)
    print(len(file.getvalue()))
