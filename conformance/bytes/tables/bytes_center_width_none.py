# `bytes.center` raises TypeError for None as its width.
# level: language
# needs:
# exercises: stringlib_center_impl
# since:
try:
    print(b"a".center(None, b"*"))
except TypeError:
    print("TypeError")
