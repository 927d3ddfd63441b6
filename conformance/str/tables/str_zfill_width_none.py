# `str.zfill` raises TypeError for None as its width.
# level: language
# needs: exceptions, builtin TypeError
# exercises: unicode_zfill_impl
# since: 3.9
try:
    print("-1".zfill(None))
except TypeError:
    print("TypeError")
