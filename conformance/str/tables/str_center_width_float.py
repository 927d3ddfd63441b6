# `str.center` raises TypeError for a whole float as its width.
# level: language
# needs:
# exercises: unicode_center_impl
# since:
try:
    print("ab".center(5.0, "*"))
except TypeError:
    print("TypeError")
