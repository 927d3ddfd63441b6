# One letter can become two or three in upper case.
# level: language
# needs:
# exercises: _PyUnicode_ToUpperFull
# since:
print(ascii("\xdf \ufb03 \u0149 \u0390".upper()))
