# `bytes.center` raises TypeError for a whole float as its width.
# level: language
# needs:
# exercises: stringlib_center_impl
# since:
try:
    print(b"a".center(4.0, b"*"))
except TypeError:
    print("TypeError")
