# A precision is the least number of digits.
# level: language
# needs:
# exercises: _PyUnicode_FormatLong
# since: 3.9
print("[%.3d][%6.3d][%.0d][%.2x][%06.3d]" % (-5, 5, 0, 4095, 5))
