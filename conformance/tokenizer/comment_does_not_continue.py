# A backslash at the end of a comment joins nothing.
# level: language
# needs:
# exercises: tok_get_normal_mode
# since: 3.9
x = 1  # comment \
x = 2
print(x)
