# `str.center` raises TypeError for None as its width.
# level: language
# needs:
# exercises: unicode_center_impl
# since:
try:
    print("ab".center(None, "*"))
except TypeError:
    print("TypeError")
