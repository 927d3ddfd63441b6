# A format that is only one field returns the argument itself.
# level: detail
# needs: builtin format, builtin int
# exercises: _PyUnicodeWriter_WriteStr
# since: 3.9
s = "a b" * int("2")
one = "%s"
print(one % s is s, "{}".format(s) is s, format(s) is s, format(s, "2") is s, s.format() is s)
