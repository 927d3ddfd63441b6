# `str.zfill` raises TypeError for a whole float as its width.
# level: language
# needs:
# exercises: unicode_zfill_impl
# since:
try:
    print("-1".zfill(4.0))
except TypeError:
    print("TypeError")
