# One letter can become two or three in upper case.
# level: language
# needs: builtin ascii
# exercises: _PyUnicode_ToUpperFull
# since: 3.9
print(ascii("\xdf \ufb03 \u0149 \u0390".upper()))
