# A bool is a word under an empty format and a number under any other.
# level: language
# needs:
# exercises: _PyLong_FormatAdvancedWriter
# since:
print(format(True), format(True, "d"), format(False, ">3"), format(True, ".1f"))
