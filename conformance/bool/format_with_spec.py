# A bool is a word under an empty format and a number under any other.
# level: language
# needs: builtin format
# exercises: _PyLong_FormatAdvancedWriter
# since: 3.9
print(format(True), format(True, "d"), format(False, ">3"), format(True, ".1f"))
