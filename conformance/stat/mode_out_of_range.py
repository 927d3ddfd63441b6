# A mode has to be an int that fits mode_t.
# level: detail
# needs:
# exercises: _PyLong_AsMode_t
# since:
import _stat
for mode in -1, 2**32, 1.0:
    try:
        _stat.S_IFMT(mode)
    except Exception as e:
        print(repr(e))
