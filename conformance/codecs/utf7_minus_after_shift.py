# A minus after a shift is doubled, and a plus stays within it.
# level: language
# needs:
# exercises: _PyUnicode_EncodeUTF7
# since: 3.9
print("\xe9-".encode("utf-7"), "\xe9+\xe9".encode("utf-7"), "\xe9\xe9\xe9 ".encode("utf-7"))
