# `str.center` raises TypeError for None as its width.
# level: language
# needs: exceptions, builtin TypeError
# exercises: unicode_center_impl
# since: 3.9
try:
    print("ab".center(None, "*"))
except TypeError:
    print("TypeError")
