# `bytes.center` raises TypeError for None as its width.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: stringlib_center_impl
# since: 3.9
try:
    print(b"a".center(None, b"*"))
except TypeError:
    print("TypeError")
