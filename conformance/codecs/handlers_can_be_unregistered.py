# Only a program's own handlers can be unregistered.
# level: detail
# needs: exceptions, import _codecs, import codecs, builtin ValueError
# exercises: _PyCodec_UnregisterError
# since: 3.14
import codecs
import _codecs

codecs.register_error("mine", print)
print(_codecs._unregister_error("mine"), _codecs._unregister_error("mine"))
try:
    _codecs._unregister_error("strict")
except ValueError as e:
    print(e)
