# Fifteen loops can be nested.
# level: language
# needs: builtin exec, builtin range
# exercises: _PyCompile_PushFBlock
# since: 3.9
source = ""
for depth in range(15):
    source += " " * depth + "for i in [%d]:\n" % depth
exec(source + " " * 15 + "print(i)")
