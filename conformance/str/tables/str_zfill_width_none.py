# `str.zfill` raises TypeError for None as its width.
# level: language
# needs:
# exercises: unicode_zfill_impl
# since:
try:
    print("-1".zfill(None))
except TypeError:
    print("TypeError")
