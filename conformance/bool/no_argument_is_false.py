# bool() without an argument is False.
# level: language
# needs: builtin bool
# exercises: bool_new
# since: 3.9
print(bool())
