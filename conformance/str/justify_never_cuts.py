# A width below the length changes nothing.
# level: language
# needs:
# exercises: pad
# since: 3.9
print("abc".ljust(2), "abc".rjust(-1), "abc".center(3), "abc".zfill(0))
