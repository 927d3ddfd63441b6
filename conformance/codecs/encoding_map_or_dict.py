# A table becomes a trie only if it starts with NUL and stays in the first plane.
# level: detail
# needs:
# exercises: PyUnicode_BuildEncodingMap
# since:
import codecs

for table in "\0ab", "xab", "\0a\U0001f600":
    built = codecs.charmap_build(table)
    print(type(built).__name__, codecs.charmap_encode("a", "strict", built))
try:
    codecs.charmap_build("")
except TypeError as e:
    print(e)
