# A dedent to no level in a file is an IndentationError.
# level: language
# needs:
# exercises: tok_get_normal_mode
# since: 3.9
if True:
    print("unreached")
  x = 1
