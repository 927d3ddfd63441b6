# A header at the end of a file is an IndentationError.
# level: language
# needs:
# exercises: invalid_block
# since: 3.9
print("unreached")
def f():
