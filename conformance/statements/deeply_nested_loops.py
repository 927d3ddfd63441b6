# Fifteen loops can be nested.
# level: language
# needs:
# exercises: _PyCompile_PushFBlock
# since:
source = ""
for depth in range(15):
    source += " " * depth + "for i in [%d]:\n" % depth
exec(source + " " * 15 + "print(i)")
