# `str.zfill` raises TypeError for a whole float as its width.
# level: language
# needs: exceptions, floats, builtin TypeError
# exercises: unicode_zfill_impl
# since: 3.9
try:
    print("-1".zfill(4.0))
except TypeError:
    print("TypeError")
