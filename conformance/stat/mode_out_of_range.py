# A mode has to be an int that fits mode_t.
# level: detail
# needs: exceptions, floats, import _stat, builtin Exception, builtin repr
# exercises: _PyLong_AsMode_t
# since: 3.14
import _stat
for mode in -1, 2**32, 1.0:
    try:
        _stat.S_IFMT(mode)
    except Exception as e:
        print(repr(e))
