# ASCII ends at 0x7f.
# level: language
# needs:
# exercises: unicode_isascii_impl
# since: 3.9
print("\0\x7f".isascii(), "a\x80".isascii())
