# `bytes.center` raises TypeError for a whole float as its width.
# level: language
# needs: exceptions, floats, bytes, builtin TypeError
# exercises: stringlib_center_impl
# since: 3.9
try:
    print(b"a".center(4.0, b"*"))
except TypeError:
    print("TypeError")
