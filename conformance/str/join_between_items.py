# The separator stands only between items.
# level: language
# needs:
# exercises: _PyUnicode_JoinArray
# since: 3.9
print(["-".join([]), "-".join(["a"]), "-".join(["", ""]), "--".join("abc")])
