# `str.center` raises TypeError for a whole float as its width.
# level: language
# needs: exceptions, floats, builtin TypeError
# exercises: unicode_center_impl
# since: 3.9
try:
    print("ab".center(5.0, "*"))
except TypeError:
    print("TypeError")
