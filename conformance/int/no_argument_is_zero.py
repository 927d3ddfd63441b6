# int() without an argument is zero.
# level: language
# needs: builtin int
# exercises: long_new_impl
# since: 3.9
print(int())
