# A digraph has a title form of its own.
# level: language
# needs:
# exercises: _PyUnicode_ToTitleFull
# since:
print(ascii("\u01c4\u01c4 \u01c6".title()), "\u03a3\u03a3".title())
