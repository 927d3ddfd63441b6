# The limit on digits does not apply to bases that are powers of two.
# level: language
# needs:
# exercises: long_from_binary_base
# since:
print(len(hex(int("f" * 5000, 16))))
