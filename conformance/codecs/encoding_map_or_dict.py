# A table becomes a trie only if it starts with NUL and stays in the first plane.
# level: detail
# needs: exceptions, import codecs, builtin TypeError, builtin type
# exercises: PyUnicode_BuildEncodingMap
# since: 3.9
import codecs

for table in "\0ab", "xab", "\0a\U0001f600":
    built = codecs.charmap_build(table)
    print(type(built).__name__, codecs.charmap_encode("a", "strict", built))
try:
    codecs.charmap_build("")
except TypeError as e:
    print(e)
