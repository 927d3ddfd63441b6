# Zeros go after one leading sign.
# level: language
# needs: bytes
# exercises: stringlib_zfill_impl
# since: 3.9
print(b"-1".zfill(4), b"+".zfill(2), b"".zfill(1), b"12".zfill(1))
