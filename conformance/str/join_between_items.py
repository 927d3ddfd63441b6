# The separator stands only between items.
# level: language
# needs:
# exercises: _PyUnicode_JoinArray
# since:
print(["-".join([]), "-".join(["a"]), "-".join(["", ""]), "--".join("abc")])
