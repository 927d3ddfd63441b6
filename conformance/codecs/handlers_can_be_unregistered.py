# Only a program's own handlers can be unregistered.
# level: detail
# needs:
# exercises: _PyCodec_UnregisterError
# since:
import codecs
import _codecs

codecs.register_error("mine", print)
print(_codecs._unregister_error("mine"), _codecs._unregister_error("mine"))
try:
    _codecs._unregister_error("strict")
except ValueError as e:
    print(e)
