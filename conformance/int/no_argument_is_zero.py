# int() without an argument is zero.
# level: language
# needs:
# exercises: long_new_impl
# since:
print(int())
