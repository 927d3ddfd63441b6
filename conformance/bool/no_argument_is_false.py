# bool() without an argument is False.
# level: language
# needs:
# exercises: bool_new
# since:
print(bool())
