# A digraph has a title form of its own.
# level: language
# needs: builtin ascii
# exercises: _PyUnicode_ToTitleFull
# since: 3.9
print(ascii("\u01c4\u01c4 \u01c6".title()), "\u03a3\u03a3".title())
