# The data of a frozen module must be bytes that hold a code object.
# level: detail
# needs: exceptions, bytes, import _imp, import marshal, builtin ImportError, builtin TypeError, builtin type
# exercises: _imp_get_frozen_object_impl, unmarshal_frozen_code
# since: 3.11
import _imp, marshal
for data in "text", b"", b"?", marshal.dumps(1):
    try:
        _imp.get_frozen_object("name", data)
    except (TypeError, ImportError) as e:
        print(type(e).__name__, e)
