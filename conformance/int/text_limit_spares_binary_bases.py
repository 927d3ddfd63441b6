# The limit on digits does not apply to bases that are powers of two.
# level: language
# needs: builtin hex, builtin int, builtin len
# exercises: long_from_binary_base
# since: 3.9
print(len(hex(int("f" * 5000, 16))))
